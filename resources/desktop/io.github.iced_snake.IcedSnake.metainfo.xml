<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>io.github.iced_snake.IcedSnake</id>
  <name>Iced Snake</name>
  <summary>Eat apples, grow long and keep clear of your own tail</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>

  <description>
    <p>
      Steer a snake to the apples. Each one makes it longer, and leaves less room to turn. The game
      opens straight on the board, keeps up with quick fingers, and saves a record as it is set.
    </p>
    <ul>
      <li>Classic, Arcade, Sprint and Chase, in which a monster hunts the snake</li>
      <li>A coach that finds the move that lost the game</li>
      <li>A journey of thirty stages, and a daily game with a streak</li>
      <li>Twelve mazes, an editor for your own, and sixteen twists that combine</li>
      <li>Up to four snakes, played on one keyboard or by the computer</li>
      <li>Replays, a ghost to race, and challenges that fit in a chat message</li>
      <li>Five themes, one of them in high contrast</li>
    </ul>
  </description>

  <launchable type="desktop-id">io.github.iced_snake.IcedSnake.desktop</launchable>
  <provides>
    <binary>iced-snake</binary>
  </provides>
  <recommends>
    <control>keyboard</control>
  </recommends>
  <supports>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>

  <releases>
    <release version="0.2.0" date="2026-12-31"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
