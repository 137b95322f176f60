#include "app/screens/share/parcel.h"

#include "app/data/history/endings.h"
#include "app/data/history/game_words.h"
#include "app/data/players/player.h"
#include "app/data/players/present_names.h"
#include "core/session/session.h"
#include "resources/files/dedication.h"
#include "resources/files/replay_file.h"

namespace serpentine {
namespace {

constexpr std::size_t boardsOnACard = 3;

std::optional<AnyBoard> startingBoardOf(const Recording& recording) {
    const auto board = boardFromText(QString::fromStdString(recording.setup.board));
    return board ? std::optional(*board) : std::nullopt;
}

} // namespace

Parcel Parcel::of(const BoardOrPack& content) {
    const Dedication dedication = Dedication::of(content);
    const QString title = titleOf(content).isEmpty() ? tr("Untitled") : titleOf(content);
    const std::span<const AnyBoard> boards = boardsIn(content);
    const auto shown = boards.first(std::min(boards.size(), boardsOnACard));
    const bool isSigned = !dedication.author.isEmpty();
    const QString kind =
        std::holds_alternative<Pack>(content)
            ? tr("%n board(s) to play", nullptr, static_cast<int>(boards.size()))
            : (hasGoal(boards.front()) ? tr("Can you win it?") : tr("Come and play!"));
    return {.card = {.title = title,
                     .scenery = sceneryOf(dedication.scenery.value_or(Landscape::Hills)),
                     .boards = {shown.begin(), shown.end()},
                     //: %1 is the author.
                     .byline = isSigned ? tr("By %1").arg(dedication.author) : tr("Made for you"),
                     .words = dedication.greeting.isEmpty() ? kind : dedication.greeting,
                     .invitation = tr("Drop this picture on Serpentine to play")},
            .lines = {isSigned ? tr("“%1” by %2").arg(title, dedication.author)
                               //: A title, in the quotation marks of your language.
                               : tr("“%1”").arg(title)},
            .howToOpen = tr("To play, copy this message and paste it into Serpentine."),
            .code = shareCode(content),
            .suffix = boardSuffix(content),
            .saveFile = std::bind_front(saveBoard, content)};
}

Parcel Parcel::of(const PlayedGames& games, const Catalogue& catalogue) {
    Parcel parcel = games.size() == 1 ? ofGame(games.front(), catalogue) : ofPackGames(games);
    Recordings recordings;
    for (const PlayedGame& game : games)
        recordings.push_back(game.recording);
    parcel.code = resultCode(recordings);
    parcel.card.invitation = tr("Can you beat it? Drop this picture on Serpentine");
    parcel.howToOpen = tr("Can you beat it? Copy this message and paste it into Serpentine.");
    if (games.size() == 1) {
        parcel.suffix = replaySuffix;
        parcel.saveFile = std::bind_front(saveReplay, recordings.front());
    } else {
        // A replay file has only one game, but a message opens from any file.
        parcel.suffix = "txt";
        parcel.saveFile = [copy = parcel](const QString& path) {
            return copy.code ? writeText(path, copy.message().toStdString() + '\n')
                             : copy.code.error();
        };
    }
    return parcel;
}

QString Parcel::message() const {
    return (lines + QStringList{howToOpen, {}, code->text}).join(u'\n');
}

QString Parcel::senderOf(const Recording& recording) {
    const QString name = namesIn(recording).first();
    return name.isEmpty() ? tr("A friend") : name;
}

struct Parcel::Story {
    QString name; ///< Of the person whom it is about.
    QString byline;
    QString sentence;
    std::int64_t score = 0;
    Figures figures;
    QString against; ///< For the card, where the byline does not say it.
};

Parcel::Story Parcel::storyOfGame(const PlayedGame& game, const QString& title) {
    const auto byOutcome = [outcome = game.session->outcome()](
                               const QString& won, const QString& lost, const QString& other) {
        return outcome == Outcome::Won ? won : (outcome == Outcome::Lost ? lost : other);
    };
    const QString name = senderOf(game.recording);
    //: In these, %1 is a player of any gender, and %2 a mode or a board.
    return {name, byOutcome(tr("%1 won!"), tr("%1 did not win"), tr("%1 played")).arg(name),
            byOutcome(tr("%1 won “%2”!"), tr("%1 did not win “%2”."), tr("%1 played “%2”."))
                .arg(name, title),
            game.session->score(), game.session->figures()};
}

// It is told of the person who did best, whoever shares it. So a loss is a loss to bots.
Parcel::Story Parcel::storyOfMatch(const PlayedGame& game, const QString& title) {
    const Session& session = *game.session;
    const int seat = Ending::seatOfBestPerson(session);
    const GameRecord record = summaryOf(game, seat);
    QString name = seat == 0 ? senderOf(game.recording) : record.player;
    if (name.isEmpty())
        name = tr("A guest");
    const QString others = GameWords::opponentsIn(record);
    const SeatResult result = session.seatResults().at(seat);
    const auto story = [&](const QString& byline, const QString& sentence, const QString& against) {
        return Story{name, byline, sentence, result.score, result.figures, against};
    };
    if (record.outcome == GameOutcome::Won)
        return story(tr("%1 won!").arg(name),
                     //: %1 is a player, %2 a mode, and %3 a list such as "Ana and 2 careful bots".
                     tr("%1 won “%2” against %3!").arg(name, title, others),
                     tr("Against %1").arg(others));
    if (record.outcome == GameOutcome::Drawn)
        return story(tr("A draw"), tr("%1 had a draw in “%2” against %3.").arg(name, title, others),
                     tr("%1 against %2").arg(name, others));
    const QString bots = GameWords::botsOf(record.table);
    //: %2 is a bot's name, or bots such as "2 careful bots".
    return story(tr("%1 lost to %2").arg(name, bots),
                 tr("%1 lost “%2” to %3.").arg(name, title, bots), {});
}

Parcel Parcel::ofGame(const PlayedGame& game, const Catalogue& catalogue) {
    const Session& session = *game.session;
    const ModeInfo mode = catalogue.modeOf(session.setup());
    const GameHeading heading = catalogue.headingOf(session);
    const QString gameTitle = catalogue.gameOf(session.setup()).title;
    const bool isOwnBoard = mode.id == boardMode;
    const QString title = isOwnBoard ? heading.title : gameTitle + " · " + heading.title;
    const bool isMatch = session.isOver() && session.ranking() && !session.seatResults().empty();
    Story story = isMatch ? storyOfMatch(game, title) : storyOfGame(game, title);

    QStringList details;
    // The story of a match names those who played, and so would its subtitle.
    if (const QString subtitle =
            isMatch ? translatedBoardText(session.boardTitle()) : heading.subtitle;
        !isOwnBoard && !subtitle.isEmpty() && subtitle != gameTitle)
        details << subtitle;
    Figures& figures = story.figures;
    if (mode.isDuel)
        details << tr("The rival scored %1").arg(localNumber(figures["against"]));
    else if (game.stars > 0 && figures["moves"] > 0)
        details << tr("In %Ln move(s)", nullptr, static_cast<int>(figures["moves"]));
    if (game.hadHelp)
        details << tr("With help");
    if (!session.isOver())
        details << tr("Not finished");

    const QString points =
        tr("%Ln point(s)", nullptr, static_cast<int>(std::min<qint64>(story.score, INT_MAX)));
    const QString stars = game.stars > 0 ? QString(game.stars, u'★') +
                                               QString(Player::mostStars - game.stars, u'☆') + ' '
                                         : QString();
    Parcel parcel{.card = {.title = title,
                           .scenery = heading.scenery,
                           .emblem = mode.picture,
                           .byline = story.byline,
                           .stars = game.stars,
                           .mostStars = game.stars > 0 ? Player::mostStars : 0,
                           .figure = points,
                           .words = (QStringList(story.against) + details).join(u'\n').trimmed()},
                  .lines = {story.sentence, (QStringList(stars + points) + details).join(u" · ")},
                  .byline = session.traits().people > 0 ? story.name + " · " + points : points};
    // A Daily's board stays a secret, and the plain board of a mode says less than its emblem.
    if (const auto board = startingBoardOf(game.recording);
        board && !mode.daily && (isOwnBoard || mode.stars != ModeInfo::Stars::None))
        parcel.card.boards = {*board};
    return parcel;
}

Parcel Parcel::ofPackGames(const PlayedGames& games) {
    const Recording& first = games.front().recording;
    Postcard card{.title = first.pack.empty() ? tr("Pack") : QString::fromStdString(first.pack),
                  .scenery = sceneryOf(
                      Catalogue::dedicationOf(first.setup).scenery.value_or(Landscape::Hills)),
                  //: %1 is a player, who has won every board of a pack.
                  .byline = tr("%1 finished it!").arg(senderOf(first)),
                  .words = tr("%n board(s)", nullptr, static_cast<int>(games.size()))};
    for (const PlayedGame& game : games) {
        const auto board = startingBoardOf(game.recording);
        card.stars += game.stars;
        card.mostStars += board && hasGoal(*board) ? Player::mostStars : 0;
        if (board && card.boards.size() < boardsOnACard)
            card.boards.push_back(*board);
    }
    QStringList facts{card.words};
    if (card.mostStars > 0)
        facts.prepend("★ " + tr("%L1 of %Ln star(s)", nullptr, card.mostStars).arg(card.stars));
    return {
        .card = card,
        .lines = {tr("%1 finished “%2”!").arg(senderOf(first), card.title), facts.join(u" · ")}};
}

} // namespace serpentine
