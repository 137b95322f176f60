serpentine_library(resources_art QT Widgets
    SOURCES arena_art.cpp board_geometry.cpp board_picture.cpp fixture_art.cpp gem_art.cpp
            gem_floor.cpp item_art.cpp obstacle_art.cpp piece_sprites.cpp scenery.cpp skyline.cpp
            snake_art.cpp snake_head.cpp
    LINKS core_gems resources_theme)
# `./run screenshots` makes these from icon.svg, which spares every launch Qt Svg.
qt_add_resources(resources_art art PREFIX /art FILES icon.png icon@2x.png)
