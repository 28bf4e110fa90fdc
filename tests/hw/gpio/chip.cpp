// Under LD_PRELOAD, this answers for the kernel's GPIO chips. chip.py builds it and its files.
#include <dlfcn.h>
#include <fcntl.h>
#include <linux/gpio.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

const int LINES = 54, MOST_FILES = 4096;

struct Line {
    __u64 high, writes, flags;
    __u64 slack;  // This is the timer slack of the thread that watches it or writes to it.
};

int line_of[MOST_FILES];

template <typename Function> Function *real(const char *name) {
    return reinterpret_cast<Function *>(dlsym(RTLD_NEXT, name));
}

int open_ours(const char *name, int flags) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", getenv("STAND_IN_CHIP"), name);
    return openat(AT_FDCWD, path, flags);
}

Line &line(int number) {
    static void *shared = mmap(nullptr, LINES * sizeof(Line), PROT_READ | PROT_WRITE, MAP_SHARED,
                               open_ours("lines", O_RDWR | O_CLOEXEC), 0);
    return static_cast<Line *>(shared)[number];
}

int open_any(const char *path, int flags, va_list more) {
    // gpiozero will not start without the board's revision.
    bool is_revision = !strcmp(path, "/proc/device-tree/system/linux,revision");
    if (is_revision || strstr(path, "/dev/gpiochip") == path)
        return open_ours(strrchr(path, '/') + 1, flags);
    bool has_a_mode = flags & O_CREAT || (flags & O_TMPFILE) == O_TMPFILE;
    return openat64(AT_FDCWD, path, flags, has_a_mode ? va_arg(more, mode_t) : 0);
}

int request_line(gpio_v2_line_request *request) {
    int number = request->offsets[0];
    char name[16];
    snprintf(name, sizeof name, "edges%d", number);
    request->fd = open_ours(name, O_RDWR | O_CLOEXEC | O_NONBLOCK);
    if (request->fd < 0 || request->fd >= MOST_FILES) return -1;
    line_of[request->fd] = number;
    line(number).flags = request->config.flags;
    line(number).slack = 0;
    if (request->config.flags & GPIO_V2_LINE_FLAG_BIAS_PULL_UP) line(number).high = 1;
    if (request->config.flags & GPIO_V2_LINE_FLAG_OUTPUT)
        line(number).high = request->config.attrs[0].attr.values & 1;
    return 0;
}

}  // namespace

extern "C" int open(const char *path, int flags, ...) {
    va_list more;
    va_start(more, flags);
    int file = open_any(path, flags, more);
    va_end(more);
    return file;
}

extern "C" int open64(const char *, int, ...) __attribute__((alias("open")));

extern "C" int ppoll(pollfd *files, nfds_t count, const timespec *limit, const sigset_t *signals) {
    // The slack is noted only once, so that an idle thread costs what it does on a real chip.
    for (pollfd *each = files; each < files + count; each++)
        if (int number = each->fd > 0 && each->fd < MOST_FILES ? line_of[each->fd] : 0)
            if (!line(number).slack) line(number).slack = prctl(PR_GET_TIMERSLACK);
    static auto *pass_on = real<decltype(ppoll)>("ppoll");
    return pass_on(files, count, limit, signals);
}

extern "C" int ioctl(int file, unsigned long request, void *data) {
    auto *chip = static_cast<gpiochip_info *>(data);
    auto *info = static_cast<gpio_v2_line_info *>(data);
    auto *values = static_cast<gpio_v2_line_values *>(data);
    switch (static_cast<__u32>(request)) {
    case GPIO_GET_CHIPINFO_IOCTL:
        *chip = {"gpiochip", "", LINES};
        return pread(file, chip->label, sizeof chip->label - 1, 0) > 0 ? 0 : -1;
    case GPIO_V2_GET_LINEINFO_IOCTL:
        info->flags = line(info->offset).flags;
        return 0;
    case GPIO_V2_GET_LINE_IOCTL:
        return request_line(static_cast<gpio_v2_line_request *>(data));
    case GPIO_V2_LINE_GET_VALUES_IOCTL:
        values->bits = line(line_of[file]).high;
        return 0;
    case GPIO_V2_LINE_SET_VALUES_IOCTL:
        line(line_of[file]).high = values->bits & 1;
        line(line_of[file]).writes++;
        line(line_of[file]).slack = prctl(PR_GET_TIMERSLACK);
        return 0;
    }
    static auto *pass_on = real<int(int, unsigned long, void *)>("ioctl");
    return pass_on(file, request, data);
}
