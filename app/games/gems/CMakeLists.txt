serpentine_library(app_gems QT Widgets
    SOURCES gem_animator.cpp gem_input.cpp gem_light.cpp gem_markers.cpp gem_nudge.cpp
            gems_badges.cpp gems_ending.cpp gems_help.cpp gems_plugin.cpp gems_report.cpp
            gems_stage.cpp gems_stage_controls.cpp gems_stage_effects.cpp gems_stage_guidance.cpp
            new_puzzle_bar.cpp puzzle_coach.cpp shown_stats.cpp
            ambience/blaze.cpp ambience/drifters.cpp ambience/garden.cpp ambience/gems_ambience.cpp
            ambience/tiled_frame.cpp ambience/vine.cpp
            boosters/booster_tray.cpp boosters/booster_words.cpp boosters/gems_stage_boosters.cpp
            duel/duel_choices.cpp duel/duel_pacer.cpp duel/duel_page.cpp duel/duel_report.cpp
            duel/duel_together.cpp duel/gems_plugin_duel.cpp duel/gems_stage_duel.cpp
            duel/rivals.cpp
            replay/gems_end_picture.cpp replay/gems_moments.cpp replay/gems_review.cpp
    LINKS app_game)
