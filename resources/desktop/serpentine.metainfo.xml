<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>serpentine</id>
  <name>Serpentine</name>
  <summary>Match gems, steer a snake and design your own boards</summary>
  <description>
    <p>Two games in one window. Gems is match three: on a journey of 72 boards, against the clock, at your own pace or as puzzles. Snake has a campaign of arenas, and matches between friends and bots.</p>
    <p>The editor makes boards for both games, and solves your puzzle while you draw it. Every game is kept in a history, from which it can be watched again.</p>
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
