# shellcheck shell=sh disable=SC2154
# What the checkout's launcher and the archive's have in common. Before reading this, each sets
#   jar       the runnable jar
#   settings  the folder of jvm.options and compiler-hints.txt
#   archive   the archive of classes, or nothing to have one for each JDK
#   cache     in that case, how the paths of the files that are kept between runs start
# Every process started here delays the answer, so the usual run starts as few as it can.

# The launcher chooses its language as the program does.
speaks=en
if [ -t 1 ]; then
    case ${LC_ALL:-${LC_MESSAGES:-${LANG:-}}} in zh*) speaks=zh ;; esac
fi
case " $* " in
    *' --lang'[\ =]'zh '*) speaks=zh ;;
    *' --lang'[\ =]'en '*) speaks=en ;;
esac

# These two take a sentence in English, and then in Chinese.
say() {
    if [ $speaks = zh ]; then echo "shudu: ${2:-$1}" >&2; else echo "shudu: $1" >&2; fi
}

fail() {
    say "$@"
    exit 4
}

# With -jar, Java would read the jar's long list of entries, which a run from archived classes never needs.
main=org.shudu.cli.Main
wanted=${JAVA_HOME:+$JAVA_HOME/bin/}java
java=$(command -v "$wanted") || fail "cannot find $wanted; install a JDK, version 17 or later" \
        "找不到 ${wanted}；请安装 JDK 17 或更新的版本"
# Only the JDK that made an archive of classes can read it, so each has its own.
archive=${archive:-$cache$(readlink -f "$java" 2>/dev/null | tr -c 'A-Za-z0-9' _).jsa}

# The user's options are for the run, and would spoil what prepares it.
plain_java() (
    unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
    exec "$java" "$@"
)

check_java() {
    version=$(plain_java -version 2>&1 </dev/null | sed -n 's/.* version "\(1\.\)\{0,1\}\([0-9][0-9]*\).*/\2/p')
    [ -n "$version" ] || fail "$java does not run; install a JDK, version 17 or later" \
        "$java 无法运行；请安装 JDK 17 或更新的版本"
    [ "$version" -ge 17 ] || fail "$java is Java $version; install a JDK, version 17 or later, or set JAVA_HOME to one" \
        "$java 是 Java ${version}；请安装 JDK 17 或更新的版本，或者让 JAVA_HOME 指向它"
}

lacks_archive() {
    [ ! -f "$archive.tried" ] || [ -n "$(find -L "$java" "$jar" -cnewer "$archive.tried")" ]
}

# Archives the classes that a run loads, which shortens the start. Runs work without it. JDK 25 links them too.
make_archive() (
    draft=$archive.$$
    trap 'rm -f "$draft" "$draft.list" "$archive.options"' EXIT
    mkdir -p "${archive%/*}" && touch "$draft.list" || exit
    printf '%081d\n' 0 |
        plain_java "@$settings/jvm.options" -XX:TieredStopAtLevel=1 -Xshare:off -XX:DumpLoadedClassList="$draft.list" -Dshudu.rehearse=true \
            -cp "$jar" $main solve &&
        plain_java "@$settings/jvm.options" -Xshare:dump -XX:+UseG1GC -XX:+IgnoreUnrecognizedVMOptions -XX:+AOTClassLinking \
            -XX:SharedClassListFile="$draft.list" -XX:SharedArchiveFile="$draft" -cp "$jar" &&
        mv -f "$draft" "$archive"
    touch "$archive.tried"
) >/dev/null 2>&1 </dev/null

# Java reads arguments and file names in the locale's character set, which is ASCII if any part of the locale is not
# installed. This finds a locale in which it can read them.
mend_locale() {
    if ! command -v locale >/dev/null; then
        # As on Alpine, where this one is built in.
        case $characters in C | POSIX) export LC_ALL=C.UTF-8 ;; esac
        return
    fi
    for candidate in "${LC_ALL:-}" "$characters" C.UTF-8 en_US.UTF-8; do
        charmap=$({ LC_ALL=$candidate locale charmap || true; } 2>&1)
        case $charmap in
            *' '* | ANSI_X3.4-1968 | *ASCII) ;;
            *)
                if [ "$candidate" != "${LC_ALL:-}" ]; then export LC_ALL="$candidate" && language=${language:-en}; fi
                return
                ;;
        esac
    done
    say "no UTF-8 locale was found, so names and arguments must be ASCII; install one, or name it in LC_ALL" \
        "系统没有 UTF-8 区域设置，文件名和参数只能用 ASCII 字符；请安装一个，或者用 LC_ALL 指定"
    if exceeds_ascii "$*"; then exit 4; fi
}

exceeds_ascii() {
    case $1 in *[!\ -~]*) ;; *) return 1 ;; esac
}

check_arguments() {
    if [ -n "$charmap" ] && exceeds_ascii "$*" && command -v iconv >/dev/null &&
        ! printf %s "$*" | iconv -f "$charmap" -t UTF-8 >/dev/null 2>&1; then
        cause="an argument is not $charmap text; set LC_ALL to an installed locale with its character set"
        # This terminal may well garble the Chinese, so the English follows it.
        say "$cause" "有参数不是 $charmap 文本；请把 LC_ALL 设为字符集与它相符、并且已安装的区域设置 ($cause)"
        exit 2
    fi
}

# The language stays the one that was asked for, installed or not.
language=${LC_ALL:-${LC_MESSAGES:-${LANG:-}}}
case $language in ??_* | ???_*) language=${language%%_*} ;; *) language= ;; esac
characters=${LC_ALL:-${LC_CTYPE:-${LANG:-C}}}
charmap=
cd -P . 2>/dev/null || true
if exceeds_ascii "$* $PWD ${HOME:-} $jar $java"; then
    mend_locale "$@"
    check_arguments "$@"
fi

start_java() {
    # shellcheck disable=SC2086 # JAVA_OPTS is a list of words.
    exec "$java" "@$settings/jvm.options" $collector $compiler -XX:CompileCommandFile="$settings/compiler-hints.txt" \
        -XX:SharedArchiveFile="$archive" -Dshudu.terminals="$terminals" ${language:+"-Duser.language=$language"} \
        ${JAVA_OPTS:-} "$@"
}

# A JVM that refuses its options ends with status 1, as a negative answer does. So new ones are tried first, unless they
# name an agent, such as a debugger, which must not start twice.
check_options() {
    case $options in *agent* | *-Xrun*) return ;; esac
    if { read -r accepted <"$archive.options"; } 2>/dev/null && [ "$accepted" = "$options" ]; then return; fi
    refusal=$(start_java --dry-run -cp "$jar" $main 2>&1 </dev/null) ||
        fail "Java does not start with the options '$options':
$refusal" "Java 无法以选项 '${options}' 启动，Java 的报错是：
$refusal"
    { printf '%s\n' "$options" >"$archive.options"; } 2>/dev/null || true
}

# Whether the run only solves one file of classic 9x9 lines, under 5 MB. Unless they are among the hardest known, it then ends
# before the optimizing compiler has paid for itself.
is_brief() {
    case $#:${1:-}:${3:-} in 2:solve: | 4:solve:-o) ;; *) return 1 ;; esac
    [ -f "$2" ] && [ -n "$(find -L "$2" -size -5000000c)" ] && LC_ALL=C grep -Eq '^[0-9.]{81}([^0-9.]|$)' <"$2"
} 2>/dev/null

launch() {
    terminals=
    for stream in 0 1 2; do
        if [ -t $stream ]; then terminals=$terminals$stream; fi
    done
    # The JVM takes all but the first for itself.
    options=${JAVA_OPTS:-}${JAVA_TOOL_OPTIONS:+ $JAVA_TOOL_OPTIONS}${JDK_JAVA_OPTIONS:+ $JDK_JAVA_OPTIONS}${_JAVA_OPTIONS:+ $_JAVA_OPTIONS}
    options=${options# }
    # The serial collector costs least over a run.
    collector=-XX:+UseSerialGC
    # The JVM refuses a second collector, which a file of options may name too.
    case $options in
        *+UseSerialGC* | *+UseParallelGC* | *+UseG1GC* | *+UseZGC* | *+UseShenandoahGC* | *+UseEpsilonGC*) collector= ;;
        *@* | *-XX:VMOptionsFile=* | *-XX:Flags=*) collector= ;;
    esac
    compiler=
    if [ -z "$options" ] && is_brief "$@"; then compiler=-XX:TieredStopAtLevel=1; fi
    case $options in *-Duser.language=*) language= ;; esac
    if [ -n "$options" ]; then check_options; fi
    start_java -cp "$jar" $main "$@"
}
