"""The report and the viewer in real browsers. It is a package so that its tests can share them, and then close them."""
