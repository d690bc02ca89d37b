# Strings never change, so each + copies everything so far into a new string.
# join() measures its pieces, allocates once, and copies each character once.
words = ["spam"] * 1000

steps = [words[0]]
for word in words[1:]:
    steps.append(steps[-1] + word)

made = steps[1:]
print("+ made", len({id(step) for step in made}), "strings of", sum(map(len, made)), "characters")
joined = "".join(words)
print("join made 1 string of", len(joined), "characters")
print("equal:", joined == made[-1])
