# The programs that Panelwright is timed beside. The bench installs them with micromamba, in the user's cache folder.
channels: [conda-forge]
dependencies:
  - python=3.12.15
  - pytorch-cpu=2.13.0
  - torchvision=0.28.0
  - transformers=5.17.0
  - peft=0.18.1
  - pillow=12.3.0
  - gguf=0.17.1
  - pip
