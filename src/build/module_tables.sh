#!/bin/sh
# Prints the two tables that `import` searches, as C, given the tree's .c and .py files.
#
# native_modules has a row for each line that starts with NATIVE_MODULE(name), and
# bundled_modules has the text of each Python file under runtime/modules.
set -eu
export LC_ALL=C

c_files=$(printf '%s\n' "$@" | sed -n '/\.c$/p')
python_files=$(printf '%s\n' "$@" | sed -n '/\.py$/p')
natives=$(sed -n 's/^NATIVE_MODULE(\([A-Za-z0-9_]*\)).*/\1/p' $c_files /dev/null)

echo '#include "runtime/core/module.h"'
for name in $natives; do
    echo "bool ${name}_module_fill(Object *module);"
done

echo 'const NativeModule native_modules[] = {'
for name in $natives; do
    echo "    {\"$name\", ${name}_module_fill},"
done
echo '    {0}};'

echo 'const BundledModule bundled_modules[] = {'
for file in $python_files; do
    path=${file#runtime/modules/}
    case $path in
    */__init__.py) path=${path%/*} is_package=true ;;
    *) path=${path%.py} is_package=false ;;
    esac
    case $path in */*) path=$(echo "$path" | tr / .) ;; esac
    echo "    {\"$path\", \"\""
    sed -f src/build/quote.sed "$file"
    echo "    , $is_package},"
done
echo '    {0}};'
