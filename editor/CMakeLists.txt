serpentine_library(editor_ui QT Widgets
    SOURCES editor_page.cpp
            commands/edit_actions.cpp commands/file_actions.cpp commands/file_commands.cpp
            commands/file_follower.cpp commands/help_actions.cpp commands/kits.cpp
            commands/outside_changes.cpp commands/pack_copies.cpp commands/recent_files.cpp
            commands/saver.cpp
            document/analyser.cpp document/balance_advice.cpp document/bot_runs.cpp
            document/cell_map.cpp document/document.cpp document/heading_properties.cpp
            document/origin.cpp document/recovery.cpp document/tabs.cpp document/verdicts.cpp
            gems/gems_advice.cpp gems/gems_analysis.cpp gems/gems_bot_runs.cpp gems/gems_kit.cpp
            gems/gems_palette.cpp gems/gems_properties.cpp
            panels/advice_dialog.cpp panels/check_panel.cpp panels/fill_options.cpp
            panels/histogram.cpp panels/icons.cpp panels/palette_panel.cpp panels/picture_picker.cpp
            panels/property_fields.cpp panels/property_panel.cpp panels/resize_dialog.cpp
            panels/sidebar.cpp panels/status_line.cpp panels/tab_strip.cpp panels/widgets.cpp
            snake/marker_moves.cpp snake/markers.cpp snake/snake_advice.cpp snake/snake_analysis.cpp
            snake/snake_bot_runs.cpp snake/snake_display.cpp snake/snake_kit.cpp
            snake/snake_properties.cpp
            tools/drawing_tools.cpp tools/losses.cpp tools/select_tool.cpp tools/toolbox.cpp
            view/board_view.cpp view/canvas.cpp view/narrator.cpp view/news_label.cpp
            view/overlays.cpp view/pan_key.cpp
    LINKS resources_art resources_dialogs resources_files resources_jobs resources_speech)
