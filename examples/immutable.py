# "Changing" a string or an int moves the name to another object. A list changes in place.
text = old_text = "spam"
text += "!"
print("str:", text is old_text, old_text)
number = old_number = 1000
number += 1
print("int:", number is old_number, old_number)
items = old_items = [1]
items += [2]
print("list:", items is old_items, old_items)
print("types are objects too:", type(int) is type(str) is type)
