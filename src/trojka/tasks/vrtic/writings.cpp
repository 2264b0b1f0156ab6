// Vrtić's statement and editorial. The Greek is model-written.
#include "trojka/tasks/vrtic/writings.hpp"

#include "trojka/task/phrases.hpp"
#include "trojka/tasks/vrtic/bundled/check.hpp"
#include "trojka/tasks/vrtic/task.hpp"

namespace trojka::vrtic::detail {
namespace {

constexpr Phrase kindergarten{
    "A kindergarten has $n$ children, numbered from $1$. Each names one child as its best friend, "
    "perhaps itself, and no child is named twice. The teacher has $n$ bags of sweets, and gives "
    "one bag to each child.",
    "Ένα νηπιαγωγείο έχει $n$ παιδιά, αριθμημένα από το $1$. Κάθε παιδί δηλώνει ένα παιδί ως "
    "καλύτερο φίλο του, ίσως και τον εαυτό του, και κανένα παιδί δεν δηλώνεται δύο φορές. Η "
    "νηπιαγωγός έχει $n$ σακουλάκια με καραμέλες και δίνει ένα σε κάθε παιδί."};
constexpr Phrase goal{
    "A child's dissatisfaction is the absolute difference between the number of sweets in its own "
    "bag and in its best friend's. Share out the bags so that the largest dissatisfaction is as "
    "small as possible.",
    "Η δυσαρέσκεια ενός παιδιού είναι η απόλυτη διαφορά ανάμεσα στις καραμέλες που έχει το δικό "
    "του σακουλάκι και σε αυτές του καλύτερου φίλου του. Μοιράστε τα σακουλάκια έτσι ώστε η "
    "μέγιστη δυσαρέσκεια να είναι όσο το δυνατόν μικρότερη."};
constexpr Phrase input_format{
    "The first line holds $n$, from $1$ to {0}. The second holds the best friends of children $1$ "
    "to $n$, which form a permutation of $1$ to $n$. The third holds the sizes of the $n$ bags, "
    "each an integer from $0$ to {1}.",
    "Η πρώτη γραμμή περιέχει το $n$, από $1$ έως {0}. Η δεύτερη περιέχει τους καλύτερους φίλους "
    "των παιδιών $1$ έως $n$, που σχηματίζουν μετάθεση των αριθμών $1$ έως $n$. Η τρίτη περιέχει "
    "τα μεγέθη που έχουν τα $n$ σακουλάκια, ακεραίους από $0$ έως {1}."};
constexpr Phrase output_format{
    "On the first line, print the least possible largest dissatisfaction. On the second, print "
    "the sizes of the bags that children $1$ to $n$ get. Any distribution that achieves it is "
    "accepted.",
    "Στην πρώτη γραμμή τυπώστε τη μικρότερη δυνατή μέγιστη δυσαρέσκεια. Στη δεύτερη τυπώστε το "
    "μέγεθος που έχει το σακουλάκι καθενός από τα παιδιά $1$ έως $n$. Κάθε μοιρασιά που την "
    "πετυχαίνει γίνεται δεκτή."};
constexpr Phrase no_partial_credit{
    "A test is passed only if both the number and the distribution are right.",
    "Μια δοκιμή περνά μόνο αν είναι σωστοί και ο αριθμός και η μοιρασιά."};
constexpr Phrase sample_note{
    "In the sample output, {0}. No child is unhappier, and no distribution does better.",
    "Στην έξοδο του παραδείγματος, {0}. Κανένα παιδί δεν είναι πιο δυσαρεστημένο, και καμία "
    "μοιρασιά δεν είναι καλύτερη."};

constexpr Phrase one_cycle_heading{"One cycle", "Ένας κύκλος"};
constexpr Phrase one_cycle{
    "The friendships form cycles. To deal some bags round one cycle, sort them, give out the "
    "smallest, and put the rest alternately on its two sides. Friends are then at most two steps "
    "apart in sorted order. So one bag costs $0$, two cost their difference, and more cost the "
    "largest difference between bags that are two steps apart.",
    "Οι φιλίες σχηματίζουν κύκλους. Για να μοιράσουμε κάποια σακουλάκια σε έναν κύκλο, τα "
    "ταξινομούμε, δίνουμε το μικρότερο και βάζουμε τα υπόλοιπα εναλλάξ στις δύο πλευρές του. Έτσι "
    "οι φίλοι απέχουν το πολύ δύο βήματα στην ταξινομημένη σειρά. Άρα ένα σακουλάκι κοστίζει $0$, "
    "δύο κοστίζουν τη διαφορά τους, και περισσότερα κοστίζουν τη μεγαλύτερη διαφορά ανάμεσα σε "
    "σακουλάκια που απέχουν δύο βήματα."};
constexpr Phrase zigzag_is_best{
    "Nothing does better. The cycle passes each middle bag once on its way up and once on its way "
    "down, and only one of the two passes can stop at it. The other jumps over it.",
    "Δεν γίνεται καλύτερα. Ο κύκλος περνά από κάθε ενδιάμεσο σακουλάκι μία φορά ανεβαίνοντας και "
    "μία κατεβαίνοντας, και μόνο το ένα πέρασμα μπορεί να σταματήσει σε αυτό. Το άλλο το "
    "υπερπηδά."};
constexpr Phrase runs_heading{"Cycles take consecutive bags",
                              "Οι κύκλοι παίρνουν διαδοχικά σακουλάκια"};
constexpr Phrase runs{
    "Take a best distribution, of cost $D$, and cut the sorted bags wherever no cycle has bags on "
    "both sides. Between two cuts, some friendship crosses every gap. Some friendship also jumps "
    "over every middle bag, or else a cut would lie beside it. So there, any bags at most two "
    "steps apart differ by at most $D$, and those cycles can just as well take consecutive runs.",
    "Παίρνουμε μια βέλτιστη μοιρασιά, με κόστος $D$, και κόβουμε την ταξινομημένη σειρά όπου "
    "κανένας κύκλος δεν έχει σακουλάκια και στις δύο πλευρές. Ανάμεσα σε δύο τομές, κάθε κενό το "
    "διασχίζει κάποια φιλία. Επίσης κάθε ενδιάμεσο σακουλάκι το υπερπηδά κάποια φιλία, αλλιώς θα "
    "υπήρχε τομή δίπλα του. Άρα εκεί όσα σακουλάκια απέχουν το πολύ δύο βήματα διαφέρουν το πολύ "
    "κατά $D$, και οι κύκλοι αυτοί μπορούν εξίσου καλά να πάρουν διαδοχικά σακουλάκια."};
constexpr Phrase order_heading{"The order of the cycles", "Η σειρά των κύκλων"};
constexpr Phrase order{
    "What remains is the order in which the cycles take their runs, and cycles of one length are "
    "alike. Let a state count how many cycles of each length have been placed, which also tells "
    "how many bags are gone. Its value is the least cost so far. To extend it, place one more "
    "cycle and take the larger of the two costs. Trace the choices back to get the distribution.",
    "Μένει η σειρά με την οποία οι κύκλοι παίρνουν τα σακουλάκια τους, και οι κύκλοι ίδιου μήκους "
    "είναι ισοδύναμοι. Στον δυναμικό προγραμματισμό, μια κατάσταση μετρά πόσοι κύκλοι κάθε μήκους "
    "έχουν τοποθετηθεί, άρα και πόσα σακουλάκια έχουν δοθεί. Η τιμή της είναι το ελάχιστο κόστος "
    "ως εκεί. Για να την επεκτείνουμε, τοποθετούμε έναν ακόμη κύκλο και κρατάμε το μεγαλύτερο από "
    "τα δύο κόστη. Ακολουθώντας τις επιλογές προς τα πίσω βρίσκουμε τη μοιρασιά."};
constexpr Phrase states{
    "The number of states is the product, over the lengths, of one more than the count. With up "
    "to {0} children it is a few million at most. For unbounded $n$ the task is NP-hard.",
    "Το πλήθος των καταστάσεων είναι το γινόμενο, για όλα τα μήκη, του πλήθους των κύκλων συν ένα. "
    "Με έως {0} παιδιά είναι το πολύ λίγα εκατομμύρια. Για απεριόριστο $n$ το πρόβλημα είναι "
    "NP-δύσκολο."};
constexpr Phrase traps{
    "No greedy order of the cycles is always right. A cycle of two costs its one gap, although it "
    "has no bags two steps apart. Dealing a run in rising order makes its two ends friends.",
    "Καμία άπληστη σειρά των κύκλων δεν είναι πάντα σωστή. Ένας κύκλος δύο παιδιών κοστίζει τη "
    "διαφορά τους, αν και δεν έχει σακουλάκια που απέχουν δύο βήματα. Αν τα σακουλάκια δοθούν σε "
    "αύξουσα σειρά, το μικρότερο και το μεγαλύτερο καταλήγουν σε φίλους."};

Message unhappiest_of_first_sample() {
    const Files files = embedded_files();
    TextSource input_text(files.at("samples/1.in"));
    TextSource output_text(files.at("samples/1.out"));
    const Input input = read_input(input_text);
    Answer answer;
    read_output(output_text, input.bags.size(), answer);
    return unhappiest_child(input, answer.bags).description;
}

}  // namespace

Writings all_writings() {
    Writings writings;
    writings.story.paragraph(kindergarten);
    writings.story.paragraph(goal);
    writings.input.paragraph(input_format, formula(statement_size), formula(largest_bag));
    writings.output.paragraph(output_format);
    writings.scoring.paragraph(no_partial_credit);
    writings.about_first_sample.paragraph(sample_note, unhappiest_of_first_sample());

    Document& editorial = writings.editorial;
    editorial.heading(one_cycle_heading);
    editorial.paragraph(one_cycle);
    editorial.paragraph(zigzag_is_best);
    editorial.heading(runs_heading);
    editorial.paragraph(runs);
    editorial.heading(order_heading);
    editorial.paragraph(order);
    editorial.paragraph(states, formula(statement_size));
    editorial.heading(phrases::traps);
    editorial.paragraph(traps);
    return writings;
}

}  // namespace trojka::vrtic::detail
