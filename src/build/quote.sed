# Turns each line of text into a C string literal. Question marks could form trigraphs.
s/[\\"?]/\\&/g
s/^/    "/
s/$/\\n"/
