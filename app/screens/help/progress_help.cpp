#include "app/screens/help/progress_help.h"

#include "resources/art/emblems.h"

#include <QCoreApplication>

namespace serpentine {
namespace {

struct ProgressHelp {
    Q_DECLARE_TR_FUNCTIONS(ProgressHelp)
};

} // namespace

HelpPage::Section progressHelp() {
    return {
        ProgressHelp::tr("Progress"),
        {{ProgressHelp::tr("Players"),
          ProgressHelp::tr("The button with your name, on the menu, changes whose turn it is. Each "
                           "player has their own stars, badges, unfinished games and difficulty."),
          paintPerson},
         {ProgressHelp::tr("Assisted games"),
          ProgressHelp::tr(
              "A hint, an undo outside a puzzle, a deal that you have played or watched before, or "
              "a Daily of another day makes a game assisted. It is kept, but sets no record, keeps "
              "no streak and earns two stars at most."),
          paintLamp},
         {ProgressHelp::tr("Streak"),
          ProgressHelp::tr("Finish either Daily each day to keep it going. The calendar shows "
                           "every day, and lets you play one that you missed."),
          paintFlame},
         {ProgressHelp::tr("Badges"),
          ProgressHelp::tr("They reward skill and trying things. Your earlier games count too."),
          paintMedal},
         {ProgressHelp::tr("Beat This"),
          ProgressHelp::tr("Play the deal of any replay against it, from Scores or from a friend's "
                           "file. Do it before you watch, and your game counts for records."),
          paintPennant},
         {ProgressHelp::tr("Deleting"),
          ProgressHelp::tr(
              "Undo brings back deleted games and players for 30 days. To be rid of them at once, "
              "tick Delete for good, or in Scores choose Manage > Make All Deletions Final."),
          paintBin},
         {ProgressHelp::tr("A new computer"),
          ProgressHelp::tr("In Scores, Manage > Back Up writes one file with every game, player "
                           "and board. Restore adds what is missing, and overwrites nothing."),
          paintTrophy}}};
}

} // namespace serpentine
