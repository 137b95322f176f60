#pragma once

#include "app/data/deletions.h"

#include <QDialog>

#include <functional>

class QCheckBox;
class QComboBox;

namespace serpentine {

class Roster;
class SteadyLabel;
struct Theme;

/// Asks whose games to delete, and whether their progress too. It says what goes and what stays.
class ResetDialog : public QDialog {
    Q_OBJECT

public:
    using Counter = std::function<qint64(const GameFilter&)>;

    ResetDialog(const Roster& roster, const std::optional<QString>& player, Counter count,
                QWidget* parent);

    GameFilter filter() const;
    bool takesProgress() const;
    deletions::Finality finality() const;

private:
    /// What a reset would come to.
    struct Terms {
        QStringList goes;
        QStringList stays;
        bool takesAnything = false;
    };

    std::optional<QString> playerAt(int index) const;
    Terms termsOf(const std::optional<QString>& name, bool withProgress) const;
    void paintFaces(QPainter& painter, const QRectF& area, const Theme& theme) const;
    void review();

    const Roster& roster_;
    Counter count_;
    QComboBox* who_;
    QCheckBox* progress_;
    QCheckBox* forGood_;
    SteadyLabel* goes_;
    SteadyLabel* stays_;
    SteadyLabel* undo_;
    QPushButton* reset_ = nullptr;
};

} // namespace serpentine
