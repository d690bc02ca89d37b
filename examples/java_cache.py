# options: -X small_ints=-128:127
# Java caches its Integer objects from -128 to 127. Run with the option above to do the same.
for text in ["-129", "-128", "100", "127", "128", "200"]:
    print(text, int(text) is int(text))
