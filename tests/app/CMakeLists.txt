add_subdirectory(cli)
add_subdirectory(data)
add_subdirectory(net)
add_subdirectory(settings)
add_subdirectory(sound)

serpentine_tests(scores_tests WIDGETS
    TESTS game/history/history_commands_test screens/scores/end_pictures_test
          screens/scores/game_search_test screens/scores/improvement_test
    LINKS app_gems app_screens app_snake test_games)

if(UNIX AND NOT APPLE)
    set(portal_tests platform/desktop_scheme_test platform/screen_saver_test)
endif()
serpentine_tests(window_tests WIDGETS
    TESTS ${portal_tests}
          game/progress/fair_play_test game/progress/progress_window_test game/progress/rewards_test
          game/replay/moments_test
          game/view/feel_test game/view/game_page_test game/view/lessons_test
          games/gems/ambience_test games/gems/boosters_window_test games/gems/duel_window_test
          games/gems/gems_show_test games/gems/gems_window_test
          games/snake/snake_campaign_test games/snake/steering/course_correction_test
          games/snake/snake_touch_test games/snake/snake_window_test games/snake/versus_window_test
          input/keyboard_test input/pads_test
          screens/calendar/calendar_window_test
          screens/home/home_window_test
          screens/library/library_editing_test screens/library/library_window_test
          screens/map/journey_window_test screens/map/map_window_test
          screens/play/ghost_window_test screens/play/unfinished_games_test
          screens/players/players_window_test screens/players/renamed_rivals_test
          screens/replay/reliving_test screens/replay/replay_window_test
          screens/rewards/rewards_window_test
          screens/scores/all_games_test screens/scores/scores_window_test
          screens/settings/backup_window_test
          screens/share/clip_window_test screens/share/share_window_test
          screens/together/lobby_window_test screens/together/match_window_test
          shell/accessibility_test shell/key_navigation_test shell/layout_test shell/monkey_test
          shell/screen_keeper_test shell/scripts_test shell/shell_window_test
          ui/floating_test ui/steadiness_test ui/touch_test
    LINKS test_window)
# The longest tests start first.
set_tests_properties(duel_window_test layout_test monkey_test PROPERTIES COST 1000)
# With sanitizers it comes near the five minutes that Qt Test allows a function.
set_property(TEST monkey_test APPEND PROPERTY ENVIRONMENT QTEST_FUNCTION_TIMEOUT=900000)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    foreach(name desktop_keys_test desktop_smoke_test desktop_speech_test)
        # A server that resets as its last client leaves may drop the window manager as it starts.
        add_test(NAME ${name}
            COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 800x600x24 -noreset"
                    dbus-run-session --config-file=${PROJECT_SOURCE_DIR}/tests/support/bus.conf
                    bash ${CMAKE_CURRENT_SOURCE_DIR}/shell/${name}.sh
                    ${PROJECT_BINARY_DIR}/bin)
        # Two servers that start at once may choose the same display.
        set_tests_properties(${name} PROPERTIES TIMEOUT 180 RESOURCE_LOCK display SKIP_RETURN_CODE 77
            ENVIRONMENT_MODIFICATION "${neutral_desktop}")
    endforeach()
    if(NOT QT_FEATURE_accessibility_atspi_bridge) # Such a Qt cannot speak to Orca.
        set_tests_properties(desktop_speech_test PROPERTIES DISABLED ON)
    endif()
endif()
