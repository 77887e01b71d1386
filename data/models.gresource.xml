<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/liftscope">
    <file>models/surveyor/manifest.xml</file>
    <file>models/surveyor/shell.tga</file>
    <file>models/surveyor/surveyor.mtl</file>
    <file>models/surveyor/surveyor.obj</file>
  </gresource>
</gresources>
