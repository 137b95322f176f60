serpentine_test(base_test LINKS core_base)
serpentine_test(text_document_test LINKS core_base)
