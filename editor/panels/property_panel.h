#pragma once

#include "editor/document/property.h"

#include <QWidget>

#include <vector>

class QGridLayout;
class QLineEdit;

namespace serpentine {

class Document;
struct BoardKit;

/// A form for the board's settings. Each change is an undo step; typing in one field is one step.
class PropertyPanel : public QWidget {
    Q_OBJECT

public:
    explicit PropertyPanel(Document& document);

Q_SIGNALS:
    void resizeRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Row {
        Property property;
        QWidget* label = nullptr;
        QWidget* editor = nullptr;
        bool isRare = false;
    };

    void rebuild();
    QWidget* makeHeading(const QString& title) const;
    QWidget* makeFold(const QString& title);
    void addRow(QGridLayout& grid, Property property, bool isRare);
    QWidget* makeLengthNote(QLineEdit& edit) const;
    void refresh();
    void change(std::size_t row, const QVariant& value);

    Document& document_;
    const BoardKit* kit_ = nullptr; ///< The one that the form was built for.
    QWidget* form_ = nullptr;
    bool showsRare_ = false;
    std::vector<Row> rows_;
    /// The field being edited, which `refresh` leaves as typed.
    const QWidget* changing_ = nullptr;
};

} // namespace serpentine
