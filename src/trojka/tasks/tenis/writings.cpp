// Tenis's statement and editorial. The Greek is model-written.
#include "trojka/tasks/tenis/writings.hpp"

#include "trojka/task/phrases.hpp"
#include "trojka/tasks/tenis/bundled/input.hpp"
#include "trojka/tasks/tenis/explain.hpp"
#include "trojka/tasks/tenis/task.hpp"

namespace trojka::tenis::detail {
namespace {

constexpr Phrase tournament{
    "A tennis club has $n$ players, numbered from $1$, and three courts: 1 is grass, 2 is clay "
    "and 3 is hard. Each court has its own ranking of all the players. Every two players meet "
    "once, and the one who is ranked higher on the court of their match wins it.",
    "Ένας όμιλος τένις έχει $n$ παίκτες, αριθμημένους από το $1$, και τρία γήπεδα: το 1 έχει "
    "γρασίδι, το 2 χώμα και το 3 είναι σκληρό. Κάθε γήπεδο έχει τη δική του λίστα κατάταξης όλων "
    "των παικτών. Κάθε δύο παίκτες συναντιούνται μία φορά, και νικητής είναι όποιος βρίσκεται "
    "ψηλότερα στη λίστα του γηπέδου όπου γίνεται ο αγώνας."};
constexpr Phrase choice{
    "A match is played on the court where its winner would hold the best place. If courts tie in "
    "that, it goes to the one among them where its loser would hold the best place. If they "
    "still tie, it goes to the one among them with the lowest number.",
    "Κάθε αγώνας γίνεται στο γήπεδο όπου ο νικητής του θα είχε την καλύτερη θέση. Αν κάποια γήπεδα "
    "ισοβαθμούν, επιλέγεται από αυτά εκείνο όπου ο ηττημένος θα είχε την καλύτερη θέση. Αν "
    "ισοβαθμούν και πάλι, επιλέγεται από αυτά εκείνο με τον μικρότερο αριθμό."};
constexpr Phrase goal{
    "Find how many matches each court hosts, and how many each player wins.",
    "Βρείτε πόσοι αγώνες γίνονται σε κάθε γήπεδο και πόσους κερδίζει κάθε παίκτης."};
constexpr Phrase input_format{
    "The first line holds $n$, from $1$ to {0}. Three lines follow, for courts 1, 2 and 3. Each "
    "is a permutation of $1$ to $n$, and lists the players from the strongest to the weakest.",
    "Η πρώτη γραμμή περιέχει το $n$, από $1$ έως {0}. Ακολουθούν τρεις γραμμές, για τα γήπεδα 1, 2 "
    "και 3. Καθεμία είναι μια μετάθεση των αριθμών $1$ έως $n$ και δίνει τους παίκτες από τον "
    "ισχυρότερο προς τον πιο αδύναμο."};
constexpr Phrase output_format{
    "On the first line, print the numbers of matches on courts 1, 2 and 3. On the second, print "
    "the wins of players $1$ to $n$.",
    "Στην πρώτη γραμμή τυπώστε το πλήθος των αγώνων στα γήπεδα 1, 2 και 3. Στη δεύτερη τυπώστε τις "
    "νίκες των παικτών $1$ έως $n$."};
constexpr Phrase partial_credit{
    "A test scores 1 if both lines are right, 0.5 if just one is, and 0 otherwise. Which line is "
    "right may differ from test to test.",
    "Μια δοκιμή παίρνει 1 αν είναι σωστές και οι δύο γραμμές, 0.5 αν είναι σωστή μόνο η μία, και "
    "αλλιώς 0. Η σωστή γραμμή μπορεί να διαφέρει από δοκιμή σε δοκιμή."};
constexpr Phrase sample_note{
    "Under each court are the places that the match's winner and loser would hold there.",
    "Κάτω από κάθε γήπεδο είναι οι θέσεις που θα είχαν εκεί ο νικητής και ο ηττημένος του αγώνα."};

constexpr Phrase slow_heading{"Playing every match", "Παίζοντας όλους τους αγώνες"};
constexpr Phrase slow{
    "Store each player's three places. For a pair, form on each court the triple of the better "
    "place, the worse place and the court's number, and take the least triple. That is $O(n^2)$, "
    "which is enough for $n$ up to {0}.",
    "Κρατάμε τις τρεις θέσεις κάθε παίκτη. Για ένα ζεύγος σχηματίζουμε σε κάθε γήπεδο την τριάδα "
    "της καλύτερης θέσης, της χειρότερης θέσης και του αριθμού του γηπέδου, και παίρνουμε τη "
    "μικρότερη τριάδα. Αυτό θέλει χρόνο $O(n^2)$, που αρκεί για $n$ έως {0}."};
constexpr Phrase best_heading{"The best place decides", "Η καλύτερη θέση αποφασίζει"};
constexpr Phrase best{
    "Call the least of a player's three places its best place. The chosen court holds the best "
    "of the pair's six places. So if two best places differ, the player with the better one wins, "
    "on a court where it holds that place.",
    "Ονομάζουμε καλύτερη θέση ενός παίκτη τη μικρότερη από τις τρεις θέσεις του. Το γήπεδο που "
    "επιλέγεται περιέχει την καλύτερη από τις έξι θέσεις του ζεύγους. Άρα, αν δύο καλύτερες θέσεις "
    "διαφέρουν, νικά ο παίκτης με τη μικρότερη, σε ένα γήπεδο όπου έχει αυτή τη θέση."};
constexpr Phrase orders{
    "If the winner holds it on several courts, the loser's places choose among them. All that "
    "matters is the loser's order of the courts, by place and then by number, and there are only "
    "$6$ such orders.",
    "Αν ο νικητής την έχει σε πολλά γήπεδα, η επιλογή ανάμεσά τους γίνεται από τις θέσεις του "
    "ηττημένου. Σημασία έχει μόνο η σειρά των γηπέδων για τον ηττημένο, κατά θέση και μετά κατά "
    "αριθμό, και υπάρχουν μόνο $6$ τέτοιες σειρές."};
constexpr Phrase sweep_heading{"One sweep", "Μία σάρωση"};
constexpr Phrase sweep{
    "Take the players in groups of equal best place, from the worst to the best, and count those "
    "already passed by their order of courts. Each player of a group beats all of those, and the "
    "$6$ counts tell where. A place has one holder on each court, so a group has at most $3$ "
    "players, and their matches are played directly. In all that is $O(n)$.",
    "Παίρνουμε τους παίκτες σε ομάδες με ίδια καλύτερη θέση, από τη χειρότερη προς την καλύτερη, "
    "και μετράμε όσους έχουμε περάσει ανά σειρά γηπέδων. Κάθε παίκτης της ομάδας τους νικά όλους, "
    "και οι $6$ μετρητές δείχνουν πού. Κάθε θέση ανήκει σε έναν παίκτη ανά γήπεδο, άρα μια ομάδα "
    "έχει το πολύ $3$ παίκτες, και οι αγώνες τους παίζονται απευθείας. Ο συνολικός χρόνος είναι "
    "$O(n)$."};
constexpr Phrase traps{
    "One court can host {0} matches, which does not fit in 32 bits. A group can have three "
    "players, and not just two. Add a group to the counts only after all its players are done.",
    "Σε ένα γήπεδο μπορεί να γίνουν {0} αγώνες, αριθμός που δεν χωρά σε 32 bit. Μια ομάδα μπορεί "
    "να έχει τρεις παίκτες, όχι μόνο δύο. Προσθέστε μια ομάδα στους μετρητές μόνο αφού τελειώσουν "
    "όλοι οι παίκτες της."};

Table matches_of_first_sample() {
    TextSource input(embedded_files().at("samples/1.in"));
    return *explanation(read_input(input), nullptr, {}).first<Table>();
}

}  // namespace

Writings all_writings() {
    const std::uint64_t size = subtask_sizes.back();
    Writings writings;
    writings.story.paragraph(tournament);
    writings.story.paragraph(choice);
    writings.story.paragraph(goal);
    writings.input.paragraph(input_format, formula(size));
    writings.output.paragraph(output_format);
    writings.scoring.paragraph(partial_credit);
    writings.about_first_sample.paragraph(sample_note);
    writings.about_first_sample.add(matches_of_first_sample());

    Document& editorial = writings.editorial;
    editorial.heading(slow_heading);
    editorial.paragraph(slow, formula(subtask_sizes[1]));
    editorial.heading(best_heading);
    editorial.paragraph(best);
    editorial.paragraph(orders);
    editorial.heading(sweep_heading);
    editorial.paragraph(sweep);
    editorial.heading(phrases::traps);
    editorial.paragraph(traps, formula(size * (size - 1) / 2));
    return writings;
}

}  // namespace trojka::tenis::detail
