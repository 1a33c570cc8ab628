# shellcheck shell=sh disable=SC2154
# What the checkout's launcher and the archive's have in common. Before reading this, each sets
#   jar       the runnable jar
#   settings  the folder of jvm.options and compiler-hints.txt
#   cache     how the paths of the files that are kept between runs start

fail() {
    echo "shudu: $1" >&2
    exit 4
}

wanted=${JAVA_HOME:+$JAVA_HOME/bin/}java
java=$(command -v "$wanted") || fail "cannot find $wanted; install a JDK, version 17 or later"
# Only the JDK that made an archive of classes can read it, so each has its own.
archive=$cache$(readlink -f "$java" 2>/dev/null | tr -c 'A-Za-z0-9' _).jsa

check_java() {
    version=$("$java" -version 2>&1 </dev/null | sed -n 's/.* version "\(1\.\)\{0,1\}\([0-9][0-9]*\).*/\2/p')
    [ -n "$version" ] || fail "$java does not run; install a JDK, version 17 or later"
    [ "$version" -ge 17 ] || fail "$java is Java $version; install a JDK, version 17 or later, or set JAVA_HOME to one"
}

lacks_archive() {
    [ ! -f "$archive.tried" ] || [ -n "$(find -L "$java" "$jar" -cnewer "$archive.tried")" ]
}

# Archives the classes that a run loads, which shortens the start. Runs work without it.
make_archive() (
    draft=$archive.$$
    trap 'rm -f "$draft" "$draft.list"' EXIT
    mkdir -p "${archive%/*}" && touch "$draft.list" || exit
    printf '%081d\n' 0 | "$java" -Xshare:off -XX:DumpLoadedClassList="$draft.list" -jar "$jar" solve &&
        "$java" -Xshare:dump -XX:SharedClassListFile="$draft.list" -XX:SharedArchiveFile="$draft" -cp "$jar" &&
        mv -f "$draft" "$archive"
    touch "$archive.tried"
) >/dev/null 2>&1 </dev/null

launch() {
    terminals=
    for stream in 0 1 2; do
        if [ -t $stream ]; then terminals=$terminals$stream; fi
    done
    # shellcheck disable=SC2086 # JAVA_OPTS is a list of words.
    exec "$java" "@$settings/jvm.options" -XX:CompileCommandFile="$settings/compiler-hints.txt" \
        -XX:SharedArchiveFile="$archive" -Dshudu.terminals="$terminals" ${JAVA_OPTS:-} -jar "$jar" "$@"
}
