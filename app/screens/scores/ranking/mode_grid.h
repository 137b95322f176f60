#pragma once

#include "app/screens/scores/card_list.h"
#include "app/screens/scores/history_sources.h"

#include <QStringListModel>

namespace serpentine {

/// A tile for each mode that the household has played.
class ModeGrid : public CardList {
    Q_OBJECT

public:
    explicit ModeGrid(const HistorySources& sources);

    void setModes(QList<ModeTotal> modes);

Q_SIGNALS:
    /// The mode's most played table.
    void chosen(const serpentine::ScoreTable& table);

protected:
    QSize itemSize() const override;
    void paintItem(QPainter& painter, const QRectF& area, int row, CardState state,
                   const Theme& theme) const override;

private:
    static QString captionOf(const ModeTotal& mode);

    HistorySources sources_;
    QList<ModeTotal> modes_;
    QStringListModel words_{this};
};

} // namespace serpentine
