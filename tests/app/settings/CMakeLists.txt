serpentine_test(settings_test WIDGETS LINKS app_settings)
