<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-liftscope+yaml">
    <comment>Liftscope scenario</comment>
    <sub-class-of type="application/x-yaml"/>
    <glob pattern="*.lift.yaml" weight="60"/>
  </mime-type>
  <mime-type type="application/x-ulog">
    <comment>ULog flight log</comment>
    <glob pattern="*.ulg"/>
    <magic>
      <match type="string" offset="0" value="ULog\001\022\065"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-ardupilot-dataflash">
    <comment>ArduPilot flight log</comment>
    <magic>
      <match type="string" offset="0" value="\243\225\200"/>
    </magic>
  </mime-type>
</mime-info>
