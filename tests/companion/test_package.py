import subprocess
import sys

import companion


def test_a_small_module_is_imported_without_the_rest():
    script = "import sys, companion.base.errors; print(*sorted(sys.modules))"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    ours = [name for name in loaded if name.startswith("companion")]
    assert ours == ["companion", "companion.base", "companion.base.errors"]


def test_each_promised_name_is_listed_and_found_and_no_other():
    assert set(companion.__all__) <= set(dir(companion))
    assert [getattr(companion, name).__name__ for name in companion.__all__] == companion.__all__
    assert not hasattr(companion, "read_hand")
