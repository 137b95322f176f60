serpentine_library(resources_art QT Widgets
    SOURCES board_geometry.cpp board_picture.cpp confetti.cpp emblems.cpp logo.cpp mascot.cpp
            particle.cpp particle_layer.cpp particle_pictures.cpp scenery.cpp shine.cpp symbols.cpp
            ambience/flames.cpp ambience/garden_art.cpp ambience/level_scenery.cpp
            clay/clay.cpp clay/orchard.cpp clay/shapes.cpp
            faces/avatars.cpp faces/face_parts.cpp faces/rivals.cpp
            gem_sets/fruit.cpp gem_sets/gem_sets.cpp gem_sets/sea_creatures.cpp gem_sets/sweets.cpp
            gems/booster_art.cpp gems/floor_outline.cpp gems/frame_art.cpp gems/gem_art.cpp
            gems/gem_cut.cpp gems/gem_floor.cpp gems/gem_heap.cpp gems/gem_item.cpp
            gems/gem_motion.cpp gems/gems_pictures.cpp gems/look_pictures.cpp gems/obstacle_art.cpp
            gems/piece_sprites.cpp gems/rule_pictures.cpp gems/special_art.cpp
            land/buildings.cpp land/climate.cpp land/easel.cpp land/habitat.cpp land/map_land.cpp
            land/nature.cpp land/region_ground.cpp land/region_things.cpp land/sky.cpp
            land/trail.cpp land/vista.cpp
            snake/arena_art.cpp snake/arena_edges.cpp snake/field_painter.cpp snake/fixture_art.cpp
            snake/item_art.cpp snake/lawn.cpp snake/name_tag.cpp snake/portal_art.cpp
            snake/snake_animator.cpp snake/snake_art.cpp snake/snake_body.cpp snake/snake_head.cpp
            snake/snake_pictures.cpp snake/snake_portrait.cpp snake/starting_body.cpp
            snake/variant_pictures.cpp snake/wardrobe.cpp
            snake/looks/fruit_art.cpp snake/looks/patch.cpp snake/looks/player_skins.cpp
            snake/looks/rival_skins.cpp snake/looks/snake_look.cpp
    LINKS core_gems core_snake resources_theme)
# `./run screenshots` renders these from icon.svg, so that the program need not load Qt Svg.
qt_add_resources(resources_art art PREFIX /art FILES icon.png icon@2x.png)
