#include "app/screens/scores/shelf/medal_rail.h"

#include "app/data/history/assistance.h"
#include "app/data/history/game_words.h"
#include "app/screens/scores/game_text.h"
#include "app/screens/scores/medal_art.h"
#include "resources/files/time_words.h"
#include "resources/theme/drawing.h"
#include "resources/theme/lettering.h"
#include "resources/theme/typography.h"

#include <QScrollBar>

namespace serpentine {
namespace {

/// These are in lines of text.
constexpr qreal railHeight = 0.55;
constexpr qreal trophyWidth = 7.4;
constexpr qreal cabinetHeight = 9.2;

/// Two short lines, since a medal is narrow. Its ribbon has the colour of its game.
std::pair<QString, QString> labelOf(const GameRecord& game) {
    const TableName name = GameWords::nameOf(game.table, game.boardTitle);
    if (const qint64 par = game.figures.value("par"); par > 0)
        return {GameText::joined({name.game, name.mode}), GameText::againstPar(game.score, par)};
    if (const auto day = dayOf(game.table); day && day->isValid())
        return {name.mode, GameText::joined({name.game, TimeWords::day(*day)})};
    if (!name.titleSaysMode)
        return {name.title, GameText::joined({name.game, name.mode})};
    return {name.title, name.details.isEmpty() ? name.game : GameText::joined(name.details)};
}

} // namespace

MedalRail::MedalRail(const HistorySources& sources) : sources_(sources) {
    setAccessibleName(tr("Medals"));
    setModel(&words_);
    setFlow(LeftToRight);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(this, &CardList::picked, this,
            [this](int row) { Q_EMIT chosen(trophies_.at(row).game.table); });
}

void MedalRail::setHonours(const std::optional<Honours>& honours) {
    isKnown_ = honours.has_value();
    trophies_ = honours.value_or(Honours()).trophies;
    QStringList words;
    for (const Honours::Trophy& trophy : std::as_const(trophies_))
        words << spoken(trophy);
    // A new list would lose the keyboard's place.
    if (words != words_.stringList())
        words_.setStringList(words);
    viewport()->update();
    setFocusPolicy(words.isEmpty() ? Qt::NoFocus : Qt::StrongFocus);
}

QString MedalRail::spoken(const Honours::Trophy& trophy) {
    //: In these four, %1 is a mode and %2 a score.
    const QStringList sentences{tr("Your best in %1: %2"), tr("Gold medal in %1: %2"),
                                tr("Silver medal in %1: %2"), tr("Bronze medal in %1: %2")};
    return sentences.at(trophy.place)
        .arg(GameWords::nameOf(trophy.game.table, trophy.game.boardTitle).full(),
             GameText::score(trophy.game));
}

QSize MedalRail::sizeHint() const {
    return {0, qRound(cabinetHeight * line()) + horizontalScrollBar()->sizeHint().height()};
}

QSize MedalRail::itemSize() const {
    // A few medals spread out. Of many, half of one shows at the edge, as a sign of the rest.
    const qreal fitting = width() / (trophyWidth * line());
    const auto count = static_cast<qreal>(std::max<qsizetype>(trophies_.size(), 1));
    const qreal shown = count <= fitting ? count : std::floor(fitting - 0.5) + 0.5;
    return {qFloor(width() / std::max(shown, 1.0)), qRound(cabinetHeight * line())};
}

void MedalRail::paintEvent(QPaintEvent* event) {
    const Theme theme = Theme::of(palette());
    const QRectF cabinet = viewport()->rect();
    QPainter painter(viewport());
    paintShowcase(painter, cabinet, 0.65 * line(), theme);
    if (isKnown_ && trophies_.isEmpty())
        drawFitted(painter, cabinet.adjusted(line(), line(), -line(), -line()),
                   Qt::AlignCenter | Qt::TextWordWrap,
                   tr("Beat a score, and your first medal will hang here."), headingFont(font()),
                   theme.onDark().quiet);
    painter.end();
    CardList::paintEvent(event);
    painter.begin(viewport());
    paintMeter(painter, {0, 0, cabinet.width(), railHeight * line()}, 1, tones::gold, theme);
}

void MedalRail::paintItem(QPainter& painter, const QRectF& area, int row, CardState state,
                          const Theme& theme) const {
    const auto& [game, place] = trophies_.at(row);
    const Theme dark = theme.onDark();
    const QRectF hanging(area.left(), area.top() + 0.3 * line(), area.width(), 5.3 * line());
    const Picture emblem = sources_.emblemOf(game.table);
    if (place > 0) {
        const GameInfo* info = sources_.catalogue.find(game.table.game);
        paintHangingMedal(painter, hanging, place, emblem, info ? info->tone : tones::red, dark);
    } else {
        emblem(painter, squareIn(discOfMedal(hanging), 0.8), dark);
    }
    QRectF words(area.left() + 0.3 * line(), hanging.bottom(), area.width() - 0.6 * line(), 0);
    const auto say = [&](qreal lines, const QString& text, const QFont& font,
                         const QColor& colour) {
        words = {words.left(), words.bottom(), words.width(), lines * line()};
        write(painter, words, text, font, colour, Qt::AlignHCenter);
    };
    const auto [title, detail] = labelOf(game);
    say(1.4, GameText::score(game), heavyFont(1.1 * line()), place == 1 ? dark.gold : dark.text);
    say(1, title, heavyFont(0.78 * line()), state.lit ? dark.gold : dark.text);
    say(0.95, detail, textFont(0.68 * line()), dark.quiet);
    if (state.focused)
        paintFocusRing(painter, area.adjusted(0, railHeight * line(), 0, 0), 0.65 * line(), dark);
}

} // namespace serpentine
