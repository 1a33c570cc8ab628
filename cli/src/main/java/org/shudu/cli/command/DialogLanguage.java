package org.shudu.cli.command;

/** The words of the dialog. The first four in Chinese are the classroom exercise's own, to the byte. */
enum DialogLanguage {
    ZH(
            "请输入四阶数独题面：",
            "四阶数独的解为：",
            "解的个数为：",
            "输入任意字符退出...",
            "%s 与 %s 都是 %s，因此无解",
            "stdin:%s:%s: 应为 0 到 4 的整数，实为 '%s'",
            "stdin:%s:%s: 应有 16 个数，只读到 %s 个"),
    EN(
            "Enter the 4x4 sudoku:",
            "The solutions are:",
            "Number of solutions: ",
            "Enter any character to exit...",
            "%s and %s are both %s, so there is no solution",
            "stdin:%s:%s: expected a number from 0 to 4, found '%s'",
            "stdin:%s:%s: expected 16 numbers, found %s");

    final String prompt;
    final String solutions;
    final String count;
    final String goodbye;
    final String clash;
    final String badNumber;
    final String tooFew;

    DialogLanguage(
            String prompt,
            String solutions,
            String count,
            String goodbye,
            String clash,
            String badNumber,
            String tooFew) {
        this.prompt = prompt;
        this.solutions = solutions;
        this.count = count;
        this.goodbye = goodbye;
        this.clash = clash;
        this.badNumber = badNumber;
        this.tooFew = tooFew;
    }
}
