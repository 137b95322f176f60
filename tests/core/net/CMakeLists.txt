serpentine_tests(net_tests TESTS lobby_test network_match_test untrusted_peer_test wire_test
    LINKS test_network)
