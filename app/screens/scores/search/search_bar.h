#pragma once

#include "app/screens/scores/history_sources.h"
#include "app/screens/scores/search/game_search.h"

#include <QTimer>
#include <QWidget>

class QAbstractButton;
class QLineEdit;

namespace serpentine {

/// The search box and the chips that narrow the list of all games.
class SearchBar : public QWidget {
    Q_OBJECT

public:
    explicit SearchBar(const HistorySources& sources);

    /// Call it when games or players have come or gone.
    void forgetNames() { search_.reset(); }
    /// It reads the names of the tables at the first search, and throws a StoreError.
    GameFilter filter(const Store& store);
    void clear();

Q_SIGNALS:
    void changed();
    /// The player wants to go on to what was found.
    void finished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void finish();
    QAbstractButton* addChip(const QString& name, const QString& text);

    HistorySources sources_;
    std::optional<GameSearch> search_;
    QLineEdit* text_;
    QAbstractButton* mine_ = nullptr;
    QList<QAbstractButton*> games_;
    QAbstractButton* won_ = nullptr;
    QAbstractButton* week_ = nullptr;
    QTimer typing_{this};
};

} // namespace serpentine
