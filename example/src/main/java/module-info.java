/** A program that uses Shudu. */
module org.example.sudoku {
    requires org.shudu.formats;
}
