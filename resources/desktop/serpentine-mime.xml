<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-serpentine-gems">
    <comment>Serpentine Gems board</comment>
    <sub-class-of type="text/plain"/>
    <icon name="serpentine"/>
    <glob pattern="*.gems"/>
    <magic>
      <match type="string" offset="0:3" value="serpentine: gems "/>
    </magic>
  </mime-type>
  <mime-type type="application/x-serpentine-arena">
    <comment>Serpentine Snake arena</comment>
    <sub-class-of type="text/plain"/>
    <icon name="serpentine"/>
    <glob pattern="*.arena"/>
    <magic>
      <match type="string" offset="0:3" value="serpentine: arena "/>
    </magic>
  </mime-type>
  <mime-type type="application/x-serpentine-pack">
    <comment>Serpentine pack of boards</comment>
    <sub-class-of type="text/plain"/>
    <icon name="serpentine"/>
    <glob pattern="*.pack" weight="40"/>
    <magic>
      <match type="string" offset="0:3" value="serpentine: pack "/>
    </magic>
  </mime-type>
  <mime-type type="application/x-serpentine-replay">
    <comment>Serpentine replay</comment>
    <sub-class-of type="text/plain"/>
    <icon name="serpentine"/>
    <glob pattern="*.replay"/>
    <magic>
      <match type="string" offset="0:3" value="serpentine: replay "/>
    </magic>
  </mime-type>
</mime-info>
