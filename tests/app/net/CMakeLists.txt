serpentine_tests(sockets_tests TESTS invite_test sockets/secure_channel_test sockets/sockets_test
    LINKS app_sockets test_network)
# Of several hosts on the loopback address, only one would hear a question.
set_tests_properties(sockets_test PROPERTIES RESOURCE_LOCK discovery)
