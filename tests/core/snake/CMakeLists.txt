foreach(topic arena_text arena_import arena_problems snake_rules snake_changes snake_bots)
    serpentine_test(${topic}_test LINKS core_snake)
endforeach()
serpentine_test(snake_session_test LINKS session_snake)
