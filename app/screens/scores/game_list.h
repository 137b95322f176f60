#pragma once

#include "app/screens/scores/card_list.h"
#include "app/screens/scores/games_model.h"
#include "app/screens/scores/history_sources.h"

namespace serpentine {

class EndPictures;

/// Paints how a game ended in a dark window. Until that picture is there, the mode's stands in.
void paintEndOf(const GameRecord& game, QPainter& painter, const QRectF& area,
                const HistorySources& sources, EndPictures& pictures, const Theme& theme);

/// Games as rows, each with a picture of its end.
class GameList : public CardList {
    Q_OBJECT

public:
    /// What a row leaves unsaid, because its page says it.
    enum class Form : std::uint8_t {
        Anyone,
        OnePlayer,
        OneMode,
        Ranking, ///< The games of one table, which are numbered.
    };

    GameList(const HistorySources& sources, EndPictures& pictures, Form form);

    void setForm(Form form) { form_ = form; }
    GamesModel& games() const { return *games_; }

Q_SIGNALS:
    void chosen(const serpentine::GameRecord& game);

protected:
    QSize itemSize() const override;
    void paintItem(QPainter& painter, const QRectF& area, int row, CardState state,
                   const Theme& theme) const override;

private:
    /// Each paints at one end of `rest`, and takes that part off it.
    void paintPlace(QPainter& painter, QRectF& rest, int row, const Theme& theme) const;
    void paintScore(QPainter& painter, QRectF& rest, const GameRecord& game,
                    const Theme& theme) const;
    void paintWords(QPainter& painter, const QRectF& area, const GameRecord& game,
                    const Theme& theme) const;

    HistorySources sources_;
    EndPictures& pictures_;
    Form form_;
    GamesModel* games_;
};

} // namespace serpentine
