#include "tests/support/support.h"

namespace {

class Pet : public CObject {
    DECLARE_SERIAL(Pet);

public:
    void Serialize(CArchive& ar) override {
        if (ar.IsStoring())
            ar << name << legs << place << playmate;
        else
            ar >> name >> legs >> place >> playmate;
    }
    CString name;
    int legs = 4;
    cVector place;
    Pet* playmate = nullptr;
};
IMPLEMENT_SERIAL(Pet, CObject, 0);

class Forgetful : public Pet {
    DECLARE_SERIAL(Forgetful)
    void Serialize(CArchive& ar) override {
        if (ar.IsStoring()) ar << legs << legs;
        if (ar.IsLoading()) ar >> legs;
    }
};
IMPLEMENT_SERIAL(Forgetful, Pet, 0)

class Stray : public Pet {};

} // namespace

POP_TEST(CString, formatsLikePrintf) {
    CString text;
    text.Format("%s has %03d at %.2f, %u%% %c %ld", CString("Ann"), 7, 1.5f, 9U, 'x', -4L);
    CHECK_EQUAL("Ann has 007 at 1.50, 9% x -4", text);
    text.Format("[%s]", text.Left(3));
    CHECK_EQUAL("<[Ann]!", "<" + text + '!');
}

POP_TEST(CString, refusesAValueThatDoesNotSuitItsPattern) {
    CString text;
    CHECK_FAILS(text.Format("%d", 1.5), "%f for a Real");
    CHECK_FAILS(text.Format("%d and %d", 1), "1 value");
}

POP_TEST(CString, slicesWithinItsBounds) {
    const CString text = "Spacewar";
    CHECK_EQUAL("war", text.Right(3));
    CHECK_EQUAL("Spacewar", text.Right(99));
    CHECK_EQUAL("", text.Mid(99));
    CHECK_EQUAL(5, text.Find("war"));
    CHECK_EQUAL(0, text.CompareNoCase("SPACEWAR"));
    CHECK_FAILS(text.GetAt(8), "GetAt(8)");
}

POP_TEST(CArray, growsShrinksAndChecksIndices) {
    CArray<int, int> numbers;
    CHECK_EQUAL(0, numbers.Add(5));
    numbers.SetAtGrow(3, 8);
    numbers.InsertAt(0, 2);
    numbers.RemoveAt(2, 2);
    CHECK(std::vector<int>(numbers.begin(), numbers.end()) == std::vector<int>({2, 5, 8}));
    CHECK_FAILS(numbers[3], "Index 3 is outside an array of 3");
    CHECK_FAILS(numbers.GetAt(-1), "Index -1");
}

POP_TEST(Vocabulary, macrosMeanWhatTheyDoInWindows) {
    CHECK_EQUAL(0x030201, RGB(1, 2, 3));
    CHECK_EQUAL(2, int(GetGValue(RGB(1, 2, 3))));
    Real value = 9;
    CHECK_EQUAL(3, CLAMP(value, 1, 3));
    CHECK_EQUAL(3, value);
    CHECK_EQUAL(2, __min(2, 5));
    CHECK_FAILS(ASSERT(value == 1), "ASSERT(value == 1) failed");
    const pop::LogCapture log;
    TRACE("value %.1f\n", value);
    CHECK_EQUAL("value 3.0\n", log.text());
}

POP_TEST(RuntimeClass, knowsKinsAndMakesObjects) {
    const std::unique_ptr<CObject> made(CRuntimeClass::FromName("Forgetful")->CreateObject());
    CHECK(made->GetRuntimeClass() == RUNTIME_CLASS(Forgetful));
    CHECK(made->IsKindOf(RUNTIME_CLASS(Pet)));
    CHECK(!Pet().IsKindOf(RUNTIME_CLASS(Forgetful)));
    CHECK(CRuntimeClass::FromName("cListenerCar") == RUNTIME_CLASS(cListenerCar));
    CHECK(!CRuntimeClass::FromName("Nobody"));
}

POP_TEST(RuntimeClass, aClassWithNoMacrosShowsItsRealName) {
    CHECK_EQUAL("Stray", pop::className(Stray()));
    CHECK_FAILS(test::Puppet().clone(),
                "test::Puppet cannot be cloned. Put POP_FIELDS(test::Puppet, cCritter)");
}

POP_TEST(CArchive, keepsValuesAndTheIdentityOfObjects) {
    Pet cat;
    Pet bird;
    cat.name = "Tom";
    cat.place = {1, 2.5f, -3};
    bird.legs = 2;
    cat.playmate = &bird;
    bird.playmate = &cat;
    CArchive out;
    out << &cat << &bird;

    CArchive in(out.bytes());
    Pet* first = nullptr;
    Pet* second = nullptr;
    in >> first >> second;
    const std::array owners = {std::unique_ptr<Pet>(first), std::unique_ptr<Pet>(second)};
    CHECK_EQUAL("Tom", first->name);
    CHECK_EQUAL(cat.place, first->place);
    CHECK_EQUAL(2, second->legs);
    CHECK(first->playmate == second && second->playmate == first);
}

POP_TEST(CArchive, namesTheClassThatCannotBeSavedOrRead) {
    const Stray stray;
    CHECK_FAILS(CArchive() << &stray, "Stray cannot be saved");
    const Forgetful forgetful;
    CArchive out;
    out << &forgetful;
    Pet* pet = nullptr;
    CHECK_FAILS(CArchive(out.bytes()) >> pet, "Forgetful::Serialize must read what it wrote");
    std::string renamed = out.bytes();
    renamed[renamed.find("Forgetful")] = 'G';
    CHECK_FAILS(CArchive(renamed) >> pet, "holds a Gorgetful");
    CHECK_FAILS(CArchive(out.bytes().substr(0, 12)) >> pet, "ends too soon");
}
