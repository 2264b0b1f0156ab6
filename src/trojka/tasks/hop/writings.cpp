// Hop's statement and editorial. The Greek is model-written.
#include "trojka/tasks/hop/writings.hpp"

#include "trojka/task/phrases.hpp"
#include "trojka/tasks/hop/bundled/check.hpp"
#include "trojka/tasks/hop/explain.hpp"
#include "trojka/tasks/hop/task.hpp"

namespace trojka::hop::detail {
namespace {

constexpr Phrase pond{
    "A pond has $n$ lilies in a row. Lily $i$ carries a positive integer $x_i$, and the numbers "
    "strictly increase along the row. Three frogs live there, numbered 1, 2 and 3, and every pair "
    "of lilies must be given to exactly one of them.",
    "Μια λίμνη έχει $n$ νούφαρα στη σειρά. Το νούφαρο $i$ έχει έναν θετικό ακέραιο $x_i$, και οι "
    "αριθμοί είναι σε γνησίως αύξουσα σειρά. Στη λίμνη ζουν τρεις βάτραχοι, με αριθμούς 1, 2 και "
    "3, και κάθε ζεύγος νούφαρων πρέπει να δοθεί σε ακριβώς έναν από αυτούς."};
constexpr Phrase goal{
    "A frog can hop from lily $i$ to a later lily $j$ if it owns that pair and $x_i$ divides "
    "$x_j$. Share out the pairs so that no frog can make more than {0} hops in a row.",
    "Ένας βάτραχος μπορεί να κάνει άλμα από το νούφαρο $i$ σε ένα επόμενο νούφαρο $j$, αν το "
    "ζεύγος είναι δικό του και το $x_i$ διαιρεί το $x_j$. Μοιράστε τα ζεύγη έτσι ώστε κανένας "
    "βάτραχος να μην μπορεί να κάνει περισσότερα από {0} συνεχόμενα άλματα."};
constexpr Phrase input_format{
    "The first line holds $n$, from $1$ to {0}. The second holds $x_1$ to $x_n$ in strictly "
    "increasing order, each from $1$ to {1}.",
    "Η πρώτη γραμμή περιέχει το $n$, από $1$ έως {0}. Η δεύτερη περιέχει τους αριθμούς $x_1$ έως "
    "$x_n$ σε γνησίως αύξουσα σειρά, καθέναν από $1$ έως {1}."};
constexpr Phrase output_format{
    "Print $n - 1$ lines. Line $i$ has $i$ numbers, and the one in position $j$ is the frog that "
    "owns the pair of lilies $j$ and $i + 1$. Any valid way of sharing is accepted. For $n = 1$, "
    "print nothing.",
    "Τυπώστε $n - 1$ γραμμές. Η γραμμή $i$ έχει $i$ αριθμούς, και αυτός στη θέση $j$ είναι ο "
    "βάτραχος που παίρνει το ζεύγος των νούφαρων $j$ και $i + 1$. Κάθε έγκυρη μοιρασιά γίνεται "
    "δεκτή. Για $n = 1$, μην τυπώσετε τίποτα."};
constexpr Phrase partial_credit{
    "A test's score depends on the most hops in a row that any frog can make. An output that is "
    "not exactly one frog for each pair scores 0.",
    "Ο βαθμός μιας δοκιμής εξαρτάται από τα περισσότερα συνεχόμενα άλματα που μπορεί να κάνει "
    "κάποιος βάτραχος. Μια έξοδος που δεν δίνει ακριβώς έναν βάτραχο για κάθε ζεύγος παίρνει 0."};
constexpr Phrase hops_header{"Hops in a row", "Συνεχόμενα άλματα"};
constexpr Phrase from_to{"{0} to {1}", "{0} έως {1}"};
constexpr Phrase or_more{"{0} or more", "{0} και πάνω"};
constexpr Phrase sample_note{
    "The sample output gives the frogs these hops. A pair in which neither number divides the "
    "other allows no hop, whoever owns it.",
    "Η έξοδος του παραδείγματος δίνει στους βατράχους τα παρακάτω άλματα. Ένα ζεύγος όπου κανένας "
    "αριθμός δεν διαιρεί τον άλλο δεν επιτρέπει άλμα, σε όποιον κι αν ανήκει."};

constexpr Phrase levels_heading{"Every hop doubles", "Κάθε άλμα διπλασιάζει"};
constexpr Phrase levels{
    "A hop goes to a proper multiple, which is at least twice as large. Call the position of a "
    "number's highest set bit its level. Every hop raises the level, and for numbers up to {0} "
    "the levels are all below $64$.",
    "Ένα άλμα πηγαίνει σε γνήσιο πολλαπλάσιο, άρα σε αριθμό τουλάχιστον διπλάσιο. Ονομάζουμε "
    "επίπεδο ενός αριθμού τη θέση του υψηλότερου bit του που είναι 1. Κάθε άλμα ανεβάζει το "
    "επίπεδο, και για αριθμούς έως {0} όλα τα επίπεδα είναι μικρότερα από $64$."};
constexpr Phrase digits_heading{"A digit for each frog", "Ένα ψηφίο για κάθε βάτραχο"};
constexpr Phrase digits{
    "As $64 = 4^3$, a level has three digits in base $4$. Give a pair to the frog of the highest "
    "digit in which its two levels differ. If the levels are equal, the pair allows no hop, and "
    "any frog may have it.",
    "Αφού $64 = 4^3$, κάθε επίπεδο έχει τρία ψηφία στη βάση $4$. Δίνουμε κάθε ζεύγος στον βάτραχο "
    "του υψηλότερου ψηφίου όπου διαφέρουν τα δύο επίπεδα. Αν τα επίπεδα είναι ίσα, το ζεύγος δεν "
    "επιτρέπει άλμα και μπορεί να το πάρει οποιοσδήποτε βάτραχος."};
constexpr Phrase proof{
    "When a frog hops, the level rises, so the highest digit that changes goes up. That is the "
    "frog's own digit. It runs from $0$ to $3$, so it can go up at most $3$ times in a row. Each "
    "pair takes constant time, which makes $O(n^2)$ in all, the size of the output.",
    "Όταν ένας βάτραχος κάνει άλμα, το επίπεδο ανεβαίνει, άρα το υψηλότερο ψηφίο που αλλάζει "
    "αυξάνεται. Αυτό είναι το ψηφίο του ίδιου του βατράχου. Παίρνει τιμές από $0$ έως $3$, οπότε "
    "αυξάνεται το πολύ $3$ φορές στη σειρά. Κάθε ζεύγος θέλει σταθερό χρόνο, άρα συνολικά "
    "$O(n^2)$, όσο και το μέγεθος της εξόδου."};
constexpr Phrase least_heading{"No rule does better", "Κανένας κανόνας δεν κάνει καλύτερα"};
constexpr Phrase least{
    "Label each lily with the longest run that each of the three frogs can end there. If one lily "
    "divides another, their labels differ for the frog that owns the pair. With at most $k$ hops "
    "there are only $(k + 1)^3$ labels, so no divisor chain can be longer than that. The powers "
    "of two make a chain of more than $27$ lilies, which rules out $k = 2$.",
    "Σημειώνουμε σε κάθε νούφαρο τη μεγαλύτερη διαδρομή που τελειώνει εκεί, για καθέναν από τους "
    "τρεις βατράχους. Αν ένα νούφαρο διαιρεί ένα άλλο, οι τριάδες τους διαφέρουν στον βάτραχο που "
    "έχει το ζεύγος. Με το πολύ $k$ άλματα υπάρχουν μόνο $(k + 1)^3$ τριάδες, άρα καμία αλυσίδα "
    "διαιρετών δεν μπορεί να είναι μακρύτερη. Οι δυνάμεις του δύο δίνουν αλυσίδα με πάνω από $27$ "
    "νούφαρα, που αποκλείει το $k = 2$."};
constexpr Phrase traps{
    "The numbers need 64 bits, and a floating-point logarithm misplaces those just below a power "
    "of two. Random numbers hardly ever divide each other, so test with chains of multiples.",
    "Οι αριθμοί θέλουν 64 bit, και ο λογάριθμος κινητής υποδιαστολής δίνει λάθος επίπεδο σε όσους "
    "είναι λίγο κάτω από δύναμη του δύο. Οι τυχαίοι αριθμοί σχεδόν ποτέ δεν διαιρούν ο ένας τον "
    "άλλο, οπότε δοκιμάστε με αλυσίδες πολλαπλασίων."};

Table score_table() {
    Table table{cells(hops_header, phrases::score), "lr"};
    std::size_t fewest = 0;
    for (const auto& [most, tenths] : tenths_up_to) {
        const Message range = fewest == most ? Message(most) : Message(from_to, fewest, most);
        table.rows.push_back({cells(range, decimal_text({tenths, 10}))});
        fewest = most + 1;
    }
    table.rows.push_back({cells(Message(or_more, fewest), 0U)});
    return table;
}

Document first_sample() {
    const Files files = embedded_files();
    TextSource input(files.at("samples/1.in"));
    TextSource output(files.at("samples/1.out"));
    return explanation(read_input(input), &output);
}

}  // namespace

Writings all_writings() {
    Writings writings;
    writings.story.paragraph(pond);
    writings.story.paragraph(goal, allowed_hops);
    writings.input.paragraph(input_format, formula(statement_size), formula(largest_lily));
    writings.output.paragraph(output_format);
    writings.scoring.paragraph(partial_credit);
    writings.scoring.add(score_table());
    writings.about_first_sample.paragraph(sample_note);
    const Document sample = first_sample();
    writings.about_first_sample.add(*sample.first<Table>());
    writings.about_first_sample.add(*sample.first<Picture>());

    Document& editorial = writings.editorial;
    editorial.heading(levels_heading);
    editorial.paragraph(levels, formula(largest_lily));
    editorial.heading(digits_heading);
    editorial.paragraph(digits);
    editorial.paragraph(proof);
    editorial.heading(least_heading);
    editorial.paragraph(least);
    editorial.heading(phrases::traps);
    editorial.paragraph(traps);
    return writings;
}

}  // namespace trojka::hop::detail
