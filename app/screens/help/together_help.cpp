#include "app/screens/help/together_help.h"

#include "app/net/invite.h"
#include "resources/art/symbols.h"
#include "resources/theme/drawing.h"
#include "resources/theme/surfaces.h"

namespace serpentine {
namespace {

struct TogetherHelp {
    Q_DECLARE_TR_FUNCTIONS(TogetherHelp)
};

Picture signOf(Symbol symbol, const Tone& tone) {
    return [symbol, tone](QPainter& painter, const QRectF& area, const Theme& theme) {
        paintSymbol(painter, squareIn(paintMedallion(painter, squareIn(area), tone, theme), 0.66),
                    symbol, ink);
    };
}

} // namespace

HelpPage::Section togetherHelp() {
    return {
        TogetherHelp::tr("Together"),
        {{TogetherHelp::tr("In one house"),
          TogetherHelp::tr("One of you presses Play Together and hosts a game. The others press "
                           "Play Together and pick that game, and the host lets them in."),
          signOf(Symbol::Home, tones::purple)},
         {TogetherHelp::tr("With an invite"),
          TogetherHelp::tr("Press Invite in the lobby, and send it in a chat. Whoever pastes it "
                           "into Serpentine comes straight in."),
          signOf(Symbol::Share, tones::blue)},
         {TogetherHelp::tr("Far away"),
          TogetherHelp::tr("Friends must be able to reach the host. Use a VPN that you all share, "
                           "or have the host's router pass on UDP port %1. A grown-up can help.")
              .arg(Invite::usualPort),
          signOf(Symbol::Map, tones::orange)},
         {TogetherHelp::tr("Seats"),
          TogetherHelp::tr(
              "Snake has six seats, and Gems has two. Press your own to change your "
              "look or to only watch. Press a free one to add someone at your computer."),
          signOf(Symbol::People, tones::purple)},
         {TogetherHelp::tr("No pause"),
          TogetherHelp::tr("The game never waits. If you lose your connection, a bot plays for you "
                           "until you are back."),
          signOf(Symbol::Pause, tones::blue)},
         {TogetherHelp::tr("Say something"),
          TogetherHelp::tr("Press Say to cheer with a few words. Nobody can type messages, and the "
                           "leader can remove anyone."),
          signOf(Symbol::Speech, tones::orange)}}};
}

} // namespace serpentine
