<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-serpentine-gems">
    <comment>Serpentine Gems board</comment>
    <comment xml:lang="es">Tablero de Gemas de Serpentine</comment>
    <comment xml:lang="pt_BR">Tabuleiro de Gemas do Serpentine</comment>
    <sub-class-of type="text/plain"/>
    <icon name="serpentine"/>
    <glob pattern="*.gems"/>
    <magic>
      <match type="string" offset="0:3" value="serpentine: gems "/>
    </magic>
  </mime-type>
  <mime-type type="application/x-serpentine-arena">
    <comment>Serpentine Snake arena</comment>
    <comment xml:lang="es">Arena de Serpiente de Serpentine</comment>
    <comment xml:lang="pt_BR">Arena de Cobra do Serpentine</comment>
    <sub-class-of type="text/plain"/>
    <icon name="serpentine"/>
    <glob pattern="*.arena"/>
    <magic>
      <match type="string" offset="0:3" value="serpentine: arena "/>
    </magic>
  </mime-type>
  <mime-type type="application/x-serpentine-pack">
    <comment>Serpentine pack of boards</comment>
    <comment xml:lang="es">Paquete de tableros de Serpentine</comment>
    <comment xml:lang="pt_BR">Pacote de tabuleiros do Serpentine</comment>
    <sub-class-of type="text/plain"/>
    <icon name="serpentine"/>
    <glob pattern="*.pack" weight="40"/>
    <magic>
      <match type="string" offset="0:3" value="serpentine: pack "/>
    </magic>
  </mime-type>
  <mime-type type="application/x-serpentine-replay">
    <comment>Serpentine replay</comment>
    <comment xml:lang="es">Repetición de Serpentine</comment>
    <comment xml:lang="pt_BR">Replay do Serpentine</comment>
    <sub-class-of type="text/plain"/>
    <icon name="serpentine"/>
    <glob pattern="*.replay"/>
    <magic>
      <match type="string" offset="0:3" value="serpentine: replay "/>
    </magic>
  </mime-type>
</mime-info>
