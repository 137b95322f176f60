#include "app/screens/scores/search/game_columns.h"

#include "app/data/history/game_words.h"
#include "app/game/stage/status.h"
#include "app/screens/scores/game_text.h"
#include "resources/files/time_words.h"

#include <QFont>

using namespace Qt::StringLiterals;

namespace serpentine {
namespace {

QVariant alignment(int column) {
    const bool number = column == GameColumns::Score || column == GameColumns::Duration;
    return ((number ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
}

} // namespace

std::optional<SortKey> GameColumns::sortKey(int column) {
    switch (column) {
    case Date: return SortKey::Date;
    case Player: return SortKey::Player;
    case Game: return SortKey::Table;
    case Score: return SortKey::Score;
    case Duration: return SortKey::Duration;
    default: return std::nullopt;
    }
}

int GameColumns::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant GameColumns::data(const QModelIndex& index, int role) const {
    const int column = index.column();
    if (role == Qt::TextAlignmentRole)
        return alignment(column);
    const std::optional<GameRecord> shown = game(index.row());
    if (!shown)
        return {};
    if (role == Qt::DisplayRole)
        return text(*shown, column);
    const bool mayBeCut = column == Player || column == Game || column == Result;
    if (role == Qt::ToolTipRole && mayBeCut && !text(*shown, column).isEmpty())
        return u"<nobr>%1</nobr>"_s.arg(text(*shown, column).toHtmlEscaped());
    if (role == Qt::FontRole && column == Score) {
        QFont font;
        font.setBold(true);
        return font;
    }
    return {};
}

QString GameColumns::text(const GameRecord& game, int column) {
    switch (column) {
    case Date: return TimeWords::exact(game.playedAt);
    case Player: return GameText::player(game.player);
    case Game: return GameWords::nameOf(game.table, game.boardTitle).full();
    case Score: return localNumber(game.score);
    case Duration: return TimeWords::clock(game.durationMs);
    default:
        return GameText::joined({GameWords::outcomeOf(game), QString(GameText::stars(game), u'★'),
                                 game.assisted ? tr("With help") : QString()});
    }
}

QVariant GameColumns::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole)
        return alignment(section);
    if (orientation == Qt::Vertical || role != Qt::DisplayRole)
        return QAbstractTableModel::headerData(section, orientation, role);
    //: The headings of columns. "Time" is how long the game took.
    return QStringList{tr("Date"), tr("Player"), tr("Game"), tr("Result"), tr("Score"), tr("Time")}
        .value(section);
}

} // namespace serpentine
