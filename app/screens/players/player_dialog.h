#pragma once

#include "app/data/players/roster.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDialogButtonBox;
class QFormLayout;
class QLineEdit;
class QProgressBar;

namespace serpentine {

class SteadyLabel;

/// Collects the details of one change to the players, and stays open until the change is made.
class PlayerDialog : public QDialog {
    Q_OBJECT

public:
    /// `Sign` asks the current player for a name, before they send something.
    enum class Task : std::uint8_t { Add, Sign, Rename, Merge, Remove, Undo };

    PlayerDialog(Task task, Roster& roster, StoreKeeper& scores, QWidget* parent);

    void accept() override;
    void reject() override;

Q_SIGNALS:
    void reported(const QString& news);

private:
    /// It returns what to report, if anything, and throws a StoreError if it fails.
    using Change = std::function<QString(Store&)>;

    QComboBox* addPlayerBox(const QString& label, const char* name, const QString& chosen);
    void addNameField(const QString& text);
    /// Shows the players that the boxes name, over the form.
    void addFaces();
    void makeRoomForNames();
    static QString mergeWarning(const QString& who, const QString& into);
    static QString removalWarning(const QString& who, bool forGood);
    /// Describes what the change would do, and enables the confirm button if it is valid.
    void review();
    void run(const Change& change);

    Task task_;
    Roster& roster_;
    StoreKeeper& scores_;
    QFormLayout* form_;
    QComboBox* who_ = nullptr;
    QComboBox* into_ = nullptr;
    QLineEdit* name_ = nullptr;
    QCheckBox* forGood_ = nullptr;
    SteadyLabel* note_;
    QProgressBar* progress_;
    QDialogButtonBox* buttons_;
    QPushButton* go_ = nullptr;
};

} // namespace serpentine
