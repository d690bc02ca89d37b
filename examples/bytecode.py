# The compiler turns each statement into instructions for a stack machine. This one loads
# a name and a constant, calls the first with the second, and binds the result.
import dis

dis.dis("a = str('Python')")
