<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>serpentine</id>
  <name>Serpentine</name>
  <summary>Match gems, steer a snake and design your own boards</summary>
  <summary xml:lang="es">Combina gemas, guía una serpiente y diseña tus propios tableros</summary>
  <summary xml:lang="pt_BR">Combine gemas, guie uma cobra e crie seus próprios tabuleiros</summary>
  <description>
    <p>Two games in one window. Gems is match three: on a journey of 72 boards, against the clock, at your own pace or as puzzles. Snake has a campaign of arenas, and matches between friends and bots.</p>
    <p xml:lang="es">Dos juegos en una ventana. En Gemas alineas tres o más: en un viaje de 72 tableros, contra el reloj, a tu ritmo o en rompecabezas. Serpiente tiene una campaña de arenas y partidas entre amigos y bots.</p>
    <p xml:lang="pt_BR">Dois jogos em uma janela. Em Gemas você alinha três ou mais: em uma jornada de 72 tabuleiros, contra o relógio, no seu ritmo ou em quebra-cabeças. Cobra tem uma campanha de arenas e partidas entre amigos e bots.</p>
    <p>The editor makes boards for both games, and solves your puzzle while you draw it. Every game is kept in a history, from which it can be watched again.</p>
    <p xml:lang="es">El editor crea tableros para ambos juegos y resuelve tu rompecabezas mientras lo dibujas. Cada partida se guarda en un historial, desde el que puedes volver a verla.</p>
    <p xml:lang="pt_BR">O editor cria tabuleiros para os dois jogos e resolve seu quebra-cabeça enquanto você o desenha. Cada partida fica guardada em um histórico, de onde pode ser assistida de novo.</p>
  </description>
  <launchable type="desktop-id">serpentine.desktop</launchable>
  <provides>
    <binary>serpentine</binary>
    <binary>serpentine-cli</binary>
    <mediatype>application/x-serpentine-gems</mediatype>
    <mediatype>application/x-serpentine-arena</mediatype>
    <mediatype>application/x-serpentine-pack</mediatype>
    <mediatype>application/x-serpentine-replay</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="2.0.0" date="2026-12-31"/>
  </releases>
</component>
