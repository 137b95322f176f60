serpentine_library(app_data QT Core
    SOURCES assistance.cpp badge_goals.cpp deletions.cpp player.cpp player_changes.cpp player_data.cpp
            roster.cpp save_queue.cpp starred_boards.cpp store.cpp store_keeper.cpp streak.cpp
            upkeep.cpp user_folders.cpp
            files/archive.cpp files/backup_folder.cpp files/backups.cpp files/csv.cpp
            files/earlier_files.cpp files/erasing.cpp files/import.cpp files/packed_files.cpp
            files/recovery.cpp files/salvage.cpp files/scrubbing.cpp files/undo_file.cpp
            files/upgrade.cpp files/waiting_file.cpp
            sql/clauses.cpp sql/database.cpp sql/game_queries.cpp sql/judging.cpp
            sql/player_queries.cpp sql/proven_stars.cpp sql/schema.cpp sql/summaries.cpp
    LINKS Qt6::Sql resources_files session_replay)
