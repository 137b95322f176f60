if(UNIX AND NOT APPLE)
    set(portal_tests desktop_scheme_test)
endif()
serpentine_tests(window_tests WIDGETS
    TESTS accessibility_test fair_play_test feel_test gems_window_test journey_window_test keeping_test
          keyboard_test lessons_test library_window_test monkey_test pads_test players_window_test progress_window_test
          replay_window_test rival_window_test shell_window_test snake_window_test ${portal_tests}
    LINKS test_window)
# The longest test starts first.
set_tests_properties(monkey_test PROPERTIES COST 1000)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    foreach(name desktop_keys_test desktop_smoke_test desktop_speech_test)
        # A server that resets as its last client leaves may drop the window manager as it starts.
        add_test(NAME ${name}
            COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 800x600x24 -noreset"
                    dbus-run-session --config-file=${PROJECT_SOURCE_DIR}/tests/support/bus.conf
                    bash ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh
                    ${PROJECT_BINARY_DIR}/bin)
        # Two servers that start at once may choose the same display.
        set_tests_properties(${name} PROPERTIES TIMEOUT 180 RESOURCE_LOCK display SKIP_RETURN_CODE 77
            ENVIRONMENT_MODIFICATION "${neutral_desktop}")
    endforeach()
    if(NOT QT_FEATURE_accessibility_atspi_bridge) # Such a Qt cannot speak to Orca.
        set_tests_properties(desktop_speech_test PROPERTIES DISABLED ON)
    endif()
endif()
