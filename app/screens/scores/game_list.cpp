#include "app/screens/scores/game_list.h"

#include "app/data/history/game_words.h"
#include "app/screens/scores/end_pictures.h"
#include "app/screens/scores/game_text.h"
#include "app/ui/stars.h"
#include "resources/art/emblems.h"
#include "resources/files/time_words.h"
#include "resources/theme/lettering.h"

namespace serpentine {
namespace {

class SpokenGames : public GamesModel {
public:
    SpokenGames(const HistorySources& sources, QObject* parent)
        : GamesModel(sources.keeper, parent), calendar_(sources.calendar) {}

    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 1; }

    QVariant data(const QModelIndex& index, int role) const override {
        const auto shown = role == Qt::DisplayRole ? game(index.row()) : std::nullopt;
        return shown ? GameText::spoken(*shown, calendar_.now()) : QVariant();
    }

private:
    const SeedSource& calendar_;
};

} // namespace

void paintEndOf(const GameRecord& game, QPainter& painter, const QRectF& area,
                const HistorySources& sources, EndPictures& pictures, const Theme& theme) {
    const qreal inset = 2 + area.height() / 40;
    paintShowcase(painter, area, 2.5 * inset, theme);
    const QPixmap end =
        pictures.picture(game.id, area.adjusted(inset, inset, -inset, -inset).size().toSize(),
                         painter.device()->devicePixelRatio());
    if (end.isNull())
        return sources.emblemOf(game.table)(painter, squareIn(area, 0.75), theme.onDark());
    const QPointF middle = QRectF({}, end.deviceIndependentSize()).center();
    painter.drawPixmap((area.center() - middle).toPoint(), end);
}

GameList::GameList(const HistorySources& sources, EndPictures& pictures, Form form)
    : sources_(sources), pictures_(pictures), form_(form), games_(new SpokenGames(sources, this)) {
    setModel(games_);
    connect(&pictures, &EndPictures::ready, viewport(), qOverload<>(&QWidget::update));
    connect(this, &CardList::picked, this, [this](int row) {
        if (const auto game = games_->game(row))
            Q_EMIT chosen(*game);
    });
}

QSize GameList::itemSize() const {
    return {1, qRound(3.9 * line())};
}

void GameList::paintItem(QPainter& painter, const QRectF& area, int row, CardState state,
                         const Theme& theme) const {
    const auto game = games_->game(row);
    if (!game)
        return;
    const qreal gap = 0.25 * line();
    QRectF rest = paintCard(painter, area.adjusted(0, 0, -2, -3), 0.65 * line(), state, theme)
                      .adjusted(gap, gap, -3 * gap, -gap);
    if (form_ == Form::Ranking)
        paintPlace(painter, rest, row, theme);
    const QRectF picture(rest.topLeft(), QSizeF(1.4 * rest.height(), rest.height()));
    paintEndOf(*game, painter, picture, sources_, pictures_, theme);
    rest.setLeft(picture.right() + 2.5 * gap);
    paintScore(painter, rest, *game, theme);
    paintWords(painter, rest.adjusted(0, gap, -gap, -gap), *game, theme);
}

void GameList::paintPlace(QPainter& painter, QRectF& rest, int row, const Theme& theme) const {
    const QRectF place(rest.topLeft(), QSizeF(1.4 * line(), rest.height()));
    write(painter, place, localNumber(row + 1), heavyFont(line()),
          row == 0 ? theme.gold : theme.quiet, Qt::AlignHCenter);
    rest.setLeft(place.right() + 0.2 * line());
}

void GameList::paintScore(QPainter& painter, QRectF& rest, const GameRecord& game,
                          const Theme& theme) const {
    const QFont font = heavyFont(1.1 * line());
    const QString score = GameText::score(game);
    const int stars = GameText::stars(game);
    const qreal starsWidth = stars > 0 ? Player::mostStars * 1.15 * line() : 0;
    const qreal width = std::max(QFontMetricsF(font).horizontalAdvance(score) + 2, starsWidth);
    QRectF figure = rest;
    figure.setLeft(rest.right() - std::min(width, rest.width() / 2));
    rest.setRight(figure.left() - 0.3 * line());
    if (stars > 0) {
        figure.setHeight(0.58 * rest.height());
        paintStars(painter,
                   {figure.right() - starsWidth, figure.bottom(), starsWidth, 1.15 * line()}, stars,
                   theme);
    }
    write(painter, figure, score, font, theme.text, Qt::AlignRight);
    if (game.assisted) {
        paintLamp(painter, squareIn(rest.adjusted(rest.width() - 1.3 * line(), 0, 0, 0)), theme);
        rest.setRight(rest.right() - 1.4 * line());
    }
}

void GameList::paintWords(QPainter& painter, const QRectF& area, const GameRecord& game,
                          const Theme& theme) const {
    const QFont small = textFont(0.76 * line());
    // The strong words lead, and the quiet ones take what is left.
    const auto writeLine = [&](int number, const QString& strong, const QFont& font,
                               const QColor& colour, const QString& quiet) {
        QRectF rest(area.left(), area.top() + number * area.height() / 2, area.width(),
                    area.height() / 2);
        const QRectF lead = rest.adjusted(0, 0, quiet.isEmpty() ? 0 : -0.4 * rest.width(), 0);
        if (!strong.isEmpty())
            rest.setLeft(rest.left() + write(painter, lead, strong, font, colour) + 0.6 * line());
        write(painter, rest, quiet, small, theme.quiet);
    };
    const QFont heading = heavyFont(0.9 * line());
    const QString player = GameText::player(game.player);
    QString when = TimeWords::moment(game.playedAt, sources_.calendar.now());
    // A narrow list gives up the time of day, rather than shrink its words. All its rows do, or
    // their dates would have two forms.
    if ((form_ == Form::OneMode || form_ == Form::Ranking) && area.width() < 15 * line())
        when = TimeWords::shortDate(game.playedAt.toLocalTime().date());
    const QString outcome = GameWords::outcomeOf(game);
    const QColor outcomeColour = game.outcome == GameOutcome::Won ? theme.gold : theme.text;
    if (form_ == Form::Ranking) {
        writeLine(0, player, heading, theme.text, {});
        writeLine(1, {}, small, theme.text, when);
    } else if (form_ == Form::OneMode) {
        writeLine(0, outcome.isEmpty() ? player : outcome, heavyFont(0.8 * line()), outcomeColour,
                  {});
        writeLine(1, {}, small, theme.text,
                  GameText::joined({outcome.isEmpty() ? QString() : player, when}));
    } else {
        const TableName name = GameWords::nameOf(game.table, game.boardTitle);
        writeLine(0, name.title, heading, theme.text, name.rest());
        writeLine(1, GameText::joined({form_ == Form::Anyone ? player : QString(), outcome}),
                  heavyFont(0.76 * line()), outcomeColour, when);
    }
}

} // namespace serpentine
