// The catalogue of the notes' phrases. The Greek is model-written.
#pragma once

#include "trojka/portable/message.hpp"

namespace trojka::diagnose::phrases {

inline constexpr Phrase the_array{"the array {0}", "ο πίνακας {0}"};
inline constexpr Phrase an_array{"an array", "ένας πίνακας"};

// The source
inline constexpr Phrase not_utf8{
    "The file is not UTF-8 text; Notepad's \"Unicode\" is UTF-16. Save it again with the encoding "
    "UTF-8.",
    "Το αρχείο δεν είναι κείμενο UTF-8 (το «Unicode» του Σημειωματαρίου είναι UTF-16). Αποθηκεύστε "
    "το ξανά με κωδικοποίηση UTF-8."};
inline constexpr Phrase second_file{
    "The program needs {0}, but only one file is compiled, as on real judges. Copy that code "
    "into this file.",
    "Το πρόγραμμα χρειάζεται το {0}, αλλά μεταγλωττίζεται μόνο ένα αρχείο, όπως στους "
    "διαγωνισμούς. Αντιγράψτε εκείνον τον κώδικα σε αυτό το αρχείο."};
inline constexpr Phrase no_module{
    "The judge has no module {0}. It runs one file, with only Python's own library.",
    "Ο βαθμολογητής δεν έχει τη βιβλιοθήκη {0}. Εκτελεί ένα αρχείο, μόνο με τη βασική βιβλιοθήκη "
    "της Python."};
inline constexpr Phrase first_error{
    "The compiler's first error is here, and its cause is on this line or just before. Mend it "
    "first, since later errors often follow from it.",
    "Το πρώτο σφάλμα του μεταγλωττιστή είναι εδώ, και η αιτία του είναι σε αυτή τη γραμμή ή λίγο "
    "πριν. Διορθώστε το πρώτο, γιατί συχνά προκαλεί και τα επόμενα."};

// Windows and old compilers
inline constexpr Phrase windows_only{
    "{0} is not part of the language, and judges run Linux, which lacks it. Remove it and what "
    "uses it.",
    "Το {0} δεν ανήκει στη γλώσσα, και οι βαθμολογητές τρέχουν σε Linux, που δεν το έχει. "
    "Αφαιρέστε το, μαζί με ό,τι το χρησιμοποιεί."};
inline constexpr Phrase old_header{
    "Only very old compilers have {0}.h. Write #include <{0}>, and then using namespace std;",
    "Μόνο πολύ παλιοί μεταγλωττιστές έχουν το {0}.h. Γράψτε #include <{0}> και μετά using "
    "namespace std;"};
inline constexpr Phrase void_main{
    "main must return 0, or the judge takes the run for a crash. Write int main(), and end it with "
    "return 0;",
    "Η main πρέπει να επιστρέφει 0, αλλιώς ο βαθμολογητής θεωρεί ότι το πρόγραμμα απέτυχε. Γράψτε "
    "int main() και κλείστε τη με return 0;"};
inline constexpr Phrase python_two{
    "This is Python 2, and the judge runs Python 3. Write print(...), input() and range().",
    "Αυτό είναι Python 2, ενώ ο βαθμολογητής τρέχει Python 3. Γράψτε print(...), input() και "
    "range()."};
inline constexpr Phrase windows_format{"%I64d works only on Windows. Write %lld.",
                                       "Το %I64d λειτουργεί μόνο στα Windows. Γράψτε %lld."};
inline constexpr Phrase uses_crt{
    "The crt unit treats the output as a screen, so it splits numbers at column 80 and can wait "
    "for keys. Remove crt, with clrscr and readkey.",
    "Η μονάδα crt χειρίζεται την έξοδο σαν οθόνη, οπότε κόβει τους αριθμούς στη στήλη 80 και "
    "μπορεί να περιμένει πλήκτρα. Αφαιρέστε την crt, μαζί με τις clrscr και readkey."};
inline constexpr Phrase closing_pause{
    "The answer was right, but then the program waits for Enter and there is no more input. Remove "
    "the pause.",
    "Η απάντηση ήταν σωστή, αλλά μετά το πρόγραμμα περιμένει Enter και δεν υπάρχει άλλη είσοδος. "
    "Αφαιρέστε την παύση."};
inline constexpr Phrase exit_code{
    "The answer was right, but the program ends with the code {0}, which a judge takes for a "
    "crash. End with 0.",
    "Η απάντηση ήταν σωστή, αλλά το πρόγραμμα τερματίζει με κωδικό {0}, που για τον βαθμολογητή "
    "σημαίνει αποτυχία. Τερματίστε με 0."};

// Files and output
inline constexpr Phrase uses_files{
    "The program uses the file {0}, but this task reads standard input and writes standard output. "
    "Remove the files, or judge with --file-io if they are {1}.in and {1}.out.",
    "Το πρόγραμμα χρησιμοποιεί το αρχείο {0}, αλλά το πρόβλημα διαβάζει από την τυπική είσοδο και "
    "γράφει στην τυπική έξοδο. Αφαιρέστε τα αρχεία ή, αν λέγονται {1}.in και {1}.out, βαθμολογήστε "
    "με --file-io."};
inline constexpr Phrase other_files{
    "The program uses the file {0}, but the files must be named {1} and {2}.",
    "Το πρόγραμμα χρησιμοποιεί το αρχείο {0}, αλλά τα αρχεία πρέπει να λέγονται {1} και {2}."};
inline constexpr Phrase uses_streams{
    "The program uses standard input or output, but this task reads the file {0} and writes the "
    "file {1}. Open those files.",
    "Το πρόγραμμα χρησιμοποιεί την τυπική είσοδο ή έξοδο, αλλά το πρόβλημα διαβάζει το αρχείο {0} "
    "και γράφει το αρχείο {1}. Ανοίξτε αυτά τα αρχεία."};
inline constexpr Phrase no_file{
    "This line uses a file that is not there. Check where the task wants the input read, and the "
    "answer written.",
    "Η γραμμή χρησιμοποιεί ένα αρχείο που δεν υπάρχει. Ελέγξτε από πού θέλει το πρόβλημα την "
    "είσοδο και πού την απάντηση."};
inline constexpr Phrase prints_text{
    "The program prints \"{0}\", and the judge reads that as part of the answer. Print only the "
    "answer, with no prompt or debugging text.",
    "Το πρόγραμμα τυπώνει «{0}», και ο βαθμολογητής το διαβάζει ως μέρος της απάντησης. Τυπώστε "
    "μόνο την απάντηση, χωρίς ερωτήσεις ή βοηθητικά μηνύματα."};
inline constexpr Phrase prints_a_list{
    "The output has a whole list, with its brackets. Print only the numbers, with spaces between "
    "them.",
    "Η έξοδος έχει μια ολόκληρη λίστα, με τις αγκύλες της. Τυπώστε μόνο τους αριθμούς, με κενά "
    "ανάμεσά τους."};
inline constexpr Phrase prints_a_preamble{
    "On this test the answer is right, but other numbers are printed before it. Print only the "
    "answer.",
    "Σε αυτή την περίπτωση η απάντηση είναι σωστή, αλλά πριν από αυτήν τυπώνονται άλλοι αριθμοί. "
    "Τυπώστε μόνο την απάντηση."};

// Numbers that do not fit
inline constexpr Phrase wrapped{
    "The answer {0} does not fit in 32 bits, where it becomes {1}. Use a 64-bit type: long long, "
    "long in Java, or int64 in Pascal.",
    "Η απάντηση {0} δεν χωρά σε 32 bit, όπου γίνεται {1}. Χρησιμοποιήστε τύπο 64 bit: long long, "
    "long στην Java ή int64 στην Pascal."};
inline constexpr Phrase reads_too_large{
    "This line reads {0} as an int, which holds at most 2147483647. Use long long, and %lld with "
    "scanf.",
    "Η γραμμή διαβάζει το {0} ως int, που χωρά το πολύ 2147483647. Χρησιμοποιήστε long long, και "
    "%lld με την scanf."};
inline constexpr Phrase java_reads_too_large{
    "This line reads {1}, which is too large for its type. Use long, with nextLong or "
    "Long.parseLong.",
    "Η γραμμή διαβάζει το {1}, που δεν χωρά στον τύπο του. Χρησιμοποιήστε long, με nextLong ή "
    "Long.parseLong."};
inline constexpr Phrase sum_too_large{
    "This line computes {0}, which does not fit in the type {1}. Use a wider type or smaller "
    "numbers, and check that each variable has a starting value.",
    "Η γραμμή υπολογίζει {0}, που δεν χωρά στον τύπο {1}. Χρησιμοποιήστε μεγαλύτερο τύπο ή "
    "μικρότερους αριθμούς, και ελέγξτε ότι κάθε μεταβλητή έχει αρχική τιμή."};
inline constexpr Phrase shift_too_far{
    "This line shifts a number of {1} bits by {0} places. A plain 1 has 32 bits, and 1LL has 64.",
    "Η γραμμή ολισθαίνει έναν αριθμό {1} bit κατά {0} θέσεις. Το σκέτο 1 έχει 32 bit, ενώ το 1LL "
    "έχει 64."};
inline constexpr Phrase constant_too_large{
    "A value on this line does not fit in the type {0}{1}. Use long long.",
    "Μια τιμή της γραμμής δεν χωρά στον τύπο {0}{1}. Χρησιμοποιήστε long long."};
inline constexpr Phrase pascal_overflow{
    "A value on this line does not fit in its type. An integer holds up to 32767, a longint about "
    "2 billion, and an int64 far more.",
    "Μια τιμή της γραμμής δεν χωρά στον τύπο της. Ο integer φτάνει το 32767, ο longint περίπου τα "
    "2 δισεκατομμύρια και ο int64 πολύ περισσότερο."};

// Crashes
inline constexpr Phrase index_outside{
    "This line uses place {2}, but {0} has {1} places, numbered from 0. Check the index, and the "
    "size.",
    "Η γραμμή χρησιμοποιεί τη θέση {2}, αλλά {0} έχει {1} θέσεις, που αριθμούνται από το 0. "
    "Ελέγξτε τον δείκτη και το μέγεθος."};
inline constexpr Phrase java_index{
    "This line uses place {0} of something that has {1} places, numbered from 0. Check the index, "
    "and the size.",
    "Η γραμμή χρησιμοποιεί τη θέση {0} σε κάτι που έχει {1} θέσεις, που αριθμούνται από το 0. "
    "Ελέγξτε τον δείκτη και το μέγεθος."};
inline constexpr Phrase python_index{
    "This line uses a place that its list or string does not have. With n items, the places are 0 "
    "to n - 1.",
    "Η γραμμή χρησιμοποιεί μια θέση που δεν υπάρχει στη λίστα ή στη συμβολοσειρά. Με n στοιχεία, "
    "οι θέσεις είναι από 0 έως n - 1."};
inline constexpr Phrase past_the_end{
    "This line uses a place that {0} does not have. Check the index, and the size.",
    "Η γραμμή χρησιμοποιεί μια θέση που {0} δεν έχει. Ελέγξτε τον δείκτη και το μέγεθος."};
inline constexpr Phrase pascal_range{
    "On this line an index is outside its array, or a value does not fit in its type. Check the "
    "array's bounds, and its type.",
    "Σε αυτή τη γραμμή ένας δείκτης είναι έξω από τον πίνακά του ή μια τιμή δεν χωρά στον τύπο "
    "της. Ελέγξτε τα όρια και τον τύπο του πίνακα."};
inline constexpr Phrase divides_by_zero{
    "This line divides by zero. Treat that case apart.",
    "Η γραμμή διαιρεί με το μηδέν. Χειριστείτε αυτή την περίπτωση χωριστά."};
inline constexpr Phrase no_return{
    "This function should return a value, and ends without one. Add a return, or declare it void.",
    "Η συνάρτηση πρέπει να επιστρέφει τιμή, αλλά τελειώνει χωρίς αυτήν. Προσθέστε return ή δηλώστε "
    "τη void."};
inline constexpr Phrase bad_address{
    "This line uses memory that is not the program's. Check its pointers and indices, and that "
    "scanf gets a & before each number.",
    "Η γραμμή χρησιμοποιεί μνήμη που δεν ανήκει στο πρόγραμμα. Ελέγξτε τους δείκτες, και ότι η "
    "scanf έχει & πριν από κάθε αριθμό."};
inline constexpr Phrase loose_comparison{
    "The comparison that this line uses calls an item smaller than itself. Compare with < or >, "
    "and never with <= or >=.",
    "Η σύγκριση που χρησιμοποιεί η γραμμή βγάζει ένα στοιχείο μικρότερο από τον εαυτό του. "
    "Συγκρίνετε με < ή >, ποτέ με <= ή >=."};
inline constexpr Phrase empty_container{
    "This line takes an item from a container that is empty. Check empty() first.",
    "Η γραμμή παίρνει στοιχείο από μια άδεια δομή. Ελέγξτε πρώτα την empty()."};
inline constexpr Phrase bad_iterator{
    "This line uses an iterator that points at no item. It is past the end, or its container has "
    "changed.",
    "Η γραμμή χρησιμοποιεί έναν iterator που δεν δείχνει σε στοιχείο. Είναι μετά το τέλος ή η δομή "
    "του έχει αλλάξει."};
inline constexpr Phrase freed_memory{
    "This line uses memory that was already freed. Free it only after its last use.",
    "Η γραμμή χρησιμοποιεί μνήμη που έχει ήδη ελευθερωθεί. Ελευθερώστε τη μόνο μετά την τελευταία "
    "χρήση της."};
inline constexpr Phrase dead_variable{
    "This line uses a local variable whose block has ended. Declare it further out.",
    "Η γραμμή χρησιμοποιεί μια τοπική μεταβλητή μετά το τέλος του μπλοκ της. Δηλώστε την πιο έξω."};
inline constexpr Phrase recursion{
    "The stack fills up here. Check that the recursion always reaches its end, and make large "
    "arrays global.",
    "Εδώ γεμίζει η στοίβα. Ελέγξτε ότι η αναδρομή τελειώνει πάντα, και κάντε τους μεγάλους πίνακες "
    "καθολικούς."};
inline constexpr Phrase python_recursion{
    "The recursion goes too deep. Check that it always reaches its end, and if it does, call "
    "sys.setrecursionlimit.",
    "Η αναδρομή πάει πολύ βαθιά. Ελέγξτε ότι τελειώνει πάντα και, αν τελειώνει, καλέστε τη "
    "sys.setrecursionlimit."};
inline constexpr Phrase assertion{"The assertion {0} is false here.",
                                  "Ο έλεγχος assert({0}) αποτυγχάνει εδώ."};
inline constexpr Phrase exception{"The program stops here with an error: {0}",
                                  "Το πρόγραμμα σταματά εδώ με σφάλμα: {0}"};
inline constexpr Phrase java_exception{"The program stops here with an exception: {1}",
                                       "Το πρόγραμμα σταματά εδώ με εξαίρεση: {1}"};
inline constexpr Phrase missing_key{
    "This line looks up the key {0}, which is not there. Add it first, or use get with a default.",
    "Η γραμμή αναζητά το κλειδί {0}, που δεν υπάρχει. Προσθέστε το πρώτα ή χρησιμοποιήστε την get "
    "με προεπιλεγμένη τιμή."};
inline constexpr Phrase unknown_name{
    "Nothing is named {0} at this point. Check the spelling, and that it gets a value first.",
    "Σε αυτό το σημείο δεν υπάρχει κάτι με το όνομα {0}. Ελέγξτε πώς γράφεται, και ότι παίρνει "
    "πρώτα τιμή."};
inline constexpr Phrase reads_too_much{
    "This line reads when no input is left. Check the input's format, and read it all through one "
    "reader.",
    "Η γραμμή διαβάζει ενώ δεν έχει μείνει είσοδος. Ελέγξτε τη μορφή της εισόδου, και διαβάστε την "
    "όλη με έναν μόνο τρόπο."};
inline constexpr Phrase python_whole_line{
    "int is given a line with several numbers. Split it first: map(int, input().split())",
    "Η int παίρνει μια γραμμή με πολλούς αριθμούς. Χωρίστε την πρώτα: map(int, input().split())"};
inline constexpr Phrase python_join{
    "join takes only strings. Turn the numbers into strings: map(str, ...)",
    "Η join δέχεται μόνο συμβολοσειρές. Μετατρέψτε πρώτα τους αριθμούς: map(str, ...)"};
inline constexpr Phrase python_text_and_number{
    "This line mixes a string with a number. What input() gives is a string, until int turns it "
    "into a number.",
    "Η γραμμή μπλέκει συμβολοσειρά με αριθμό. Ό,τι δίνει η input() είναι συμβολοσειρά, μέχρι να το "
    "μετατρέψει η int."};
inline constexpr Phrase python_float{
    "This line needs a whole number, and gets a float. Divide with // in place of /.",
    "Η γραμμή χρειάζεται ακέραιο, αλλά παίρνει δεκαδικό. Διαιρέστε με // αντί για /."};
inline constexpr Phrase java_null{
    "This line uses something that is null. Make each array and object with new, before its first "
    "use.",
    "Η γραμμή χρησιμοποιεί κάτι που είναι null. Δημιουργήστε κάθε πίνακα και αντικείμενο με new, "
    "πριν από την πρώτη χρήση του."};
inline constexpr Phrase java_not_a_number{
    "This line takes \"{0}\" for one number. Read the numbers one by one, as nextLong does.",
    "Η γραμμή διαβάζει το «{0}» ως έναν αριθμό. Διαβάστε τους αριθμούς έναν έναν, όπως κάνει η "
    "nextLong."};
inline constexpr Phrase java_empty_line{
    "This line takes an empty text for a number. After nextInt, nextLine gives only the rest of "
    "the same line, so read each number with nextInt or nextLong.",
    "Η γραμμή διαβάζει ένα κενό κείμενο ως αριθμό. Μετά τη nextInt, η nextLine δίνει μόνο το "
    "υπόλοιπο της ίδιας γραμμής, οπότε διαβάστε κάθε αριθμό με nextInt ή nextLong."};
inline constexpr Phrase pascal_not_a_number{
    "This line reads something that is not a number of its type. Check the input's format, and the "
    "type.",
    "Η γραμμή διαβάζει κάτι που δεν είναι αριθμός του τύπου της. Ελέγξτε τη μορφή της εισόδου και "
    "τον τύπο."};

// The compiler's doubts
inline constexpr Phrase no_value{
    "{0} can be used here before it gets a value. A local variable does not start at 0, so give it "
    "one.",
    "Το {0} μπορεί να χρησιμοποιηθεί εδώ πριν πάρει τιμή. Μια τοπική μεταβλητή δεν ξεκινά από το "
    "0, οπότε δώστε της αρχική τιμή."};
inline constexpr Phrase ends_without_return{
    "A function that should return a value ends here, with no return.",
    "Εδώ τελειώνει, χωρίς return, μια συνάρτηση που πρέπει να επιστρέφει τιμή."};
inline constexpr Phrase no_ampersand{
    "{0} needs an address here, and gets a value. Put a & before the variable.",
    "Το {0} χρειάζεται εδώ διεύθυνση, αλλά παίρνει τιμή. Βάλτε & πριν από τη μεταβλητή."};
inline constexpr Phrase wrong_format{
    "{0} does not match the type {1}. Use %d for int, %lld for long long and %lf for double.",
    "Το {0} δεν ταιριάζει με τον τύπο {1}. Γράψτε %d για int, %lld για long long και %lf για "
    "double."};
inline constexpr Phrase precedence{
    "The comparison is done before the {0}. Put parentheses around the {0} and its two sides.",
    "Η σύγκριση γίνεται πριν από το {0}. Βάλτε σε παρενθέσεις το {0} μαζί με τις δύο πλευρές του."};
inline constexpr Phrase chained_comparison{
    "a < b < c does not mean what it does in mathematics. Write a < b && b < c.",
    "Το a < b < c δεν σημαίνει ό,τι στα μαθηματικά. Γράψτε a < b && b < c."};
inline constexpr Phrase assignment_in_if{
    "The = in this condition gives a value, and compares nothing. To compare, write ==.",
    "Το = σε αυτή τη συνθήκη δίνει τιμή και δεν συγκρίνει. Για σύγκριση γράψτε ==."};
inline constexpr Phrase stray_semicolon{
    "The ; after the condition ends this statement, so what follows is not its body. Remove the ;",
    "Το ; μετά τη συνθήκη τελειώνει την εντολή, οπότε ό,τι ακολουθεί δεν είναι το σώμα της. "
    "Αφαιρέστε το ;"};

// Memory and time
inline constexpr Phrase arrays_too_large{
    "The arrays are too large to fit in memory. Multiply their sizes, and find a way that stores "
    "less.",
    "Οι πίνακες δεν χωρούν στη μνήμη. Πολλαπλασιάστε τις διαστάσεις τους, και βρείτε τρόπο που "
    "αποθηκεύει λιγότερα."};
inline constexpr Phrase arrays_need{
    "The global arrays take {0} MiB, and the limit is {1} MiB. Find a way that stores less.",
    "Οι καθολικοί πίνακες πιάνουν {0} MiB, ενώ το όριο είναι {1} MiB. Βρείτε τρόπο που αποθηκεύει "
    "λιγότερα."};
inline constexpr Phrase no_memory{
    "The memory runs out at this line. Find a way that stores less.",
    "Σε αυτή τη γραμμή τελειώνει η μνήμη. Βρείτε τρόπο που αποθηκεύει λιγότερα."};
inline constexpr Phrase grows{
    "The time grows about as n^{0}: n = {1} takes {2} s, so n = {3} would take roughly {4} s. The "
    "large tests need a faster idea.",
    "Ο χρόνος αυξάνεται περίπου όπως το n^{0}: για n = {1} είναι {2} s, άρα για n = {3} θα ήταν "
    "γύρω στα {4} s. Οι μεγάλες περιπτώσεις θέλουν γρηγορότερη ιδέα."};
inline constexpr Phrase explodes{
    "The time grows very fast: n = {0} is within the limit and n = {1} is not, while n can be {2}. "
    "The large tests need a faster idea.",
    "Ο χρόνος αυξάνεται πολύ γρήγορα: το n = {0} είναι μέσα στο όριο και το n = {1} όχι, ενώ το n "
    "φτάνει το {2}. Οι μεγάλες περιπτώσεις θέλουν γρηγορότερη ιδέα."};
inline constexpr Phrase never_ends{
    "The program runs out of time even on a tiny input. Look for a loop that never ends, or that "
    "counts up to a huge number.",
    "Το πρόγραμμα ξεπερνά τον χρόνο ακόμη και με πολύ μικρή είσοδο. Ψάξτε για βρόχο που δεν "
    "τελειώνει ή που μετρά μέχρι έναν τεράστιο αριθμό."};
inline constexpr Phrase never_ends_here{
    "The program runs out of time even on a tiny input, and was at this line when it was stopped. "
    "Look for a loop that never ends, or that counts up to a huge number.",
    "Το πρόγραμμα ξεπερνά τον χρόνο ακόμη και με πολύ μικρή είσοδο, και όταν διακόπηκε ήταν σε "
    "αυτή τη γραμμή. Ψάξτε για βρόχο που δεν τελειώνει ή που μετρά μέχρι έναν τεράστιο αριθμό."};

}  // namespace trojka::diagnose::phrases
