serpentine_test(mixer_test LINKS app_sound)
serpentine_test(sound_player_test LINKS app_sound)
