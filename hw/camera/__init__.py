"""Reading ordinary cards with a camera. NumPy, OpenCV and the nets are loaded only when used."""

import os

# Unless this is set before it is imported, onnxruntime reports on its use to its maker.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
