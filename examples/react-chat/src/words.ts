const en = {
  dir: 'ltr',
  app: 'Fennec Desk',
  chats: { launch: 'Launch plan', refunds: 'Refunds' },
  greetings: {
    launch: 'Hello! I can search your notes about the launch, or tell you what else I do.',
    refunds: 'Order 1042 arrived damaged, and the customer has asked for a refund.',
  },
  prompts: { launch: ['Search my notes', 'Hello', 'Fail'], refunds: ['Refund order 1042', 'Hello'] },
  news: { ready: 'Ready', busy: 'Working…', needsYou: 'Needs you', failed: 'Failed', done: 'Done' },
  tools: { searchNotes: 'Searching your notes', refund: 'Refund' },
  question: 'Refund $120.00 for order 1042?',
  approve: 'Approve',
  deny: 'Deny',
  denied: 'denied',
  message: 'Message',
  placeholder: 'Ask Fennec',
  send: 'Send',
  stop: 'Stop',
  dark: 'Dark',
  otherLanguage: 'العربية',
  showPet: 'Show Fennec',
  replies: {
    hello:
      'I am a mock model, so I need no key. Ask me to search your notes, to make a refund, or to fail. ' +
      'You can press Stop while I talk, or open the other chat: its badge tells you when I need you.',
    found: 'I found two notes about the launch. The later one moves it to Friday.',
    refunded: 'Done. The refund is on its way to the customer.',
    denied: 'All right, I have not refunded anything.',
    failed: 'The model is overloaded, as scripted.',
  },
  labels: {},
};

export type Words = typeof en;

const ar: Words = {
  dir: 'rtl',
  app: 'مكتب فنك',
  chats: { launch: 'خطة الإطلاق', refunds: 'الاسترداد' },
  greetings: {
    launch: 'مرحبًا! يمكنني البحث في ملاحظاتك عن الإطلاق، أو إخبارك بما أستطيع فعله.',
    refunds: 'وصل الطلب 1042 تالفًا، وطلب العميل استرداد المبلغ.',
  },
  prompts: { launch: ['ابحث في ملاحظاتي', 'مرحبًا', 'افشل'], refunds: ['أعد مبلغ الطلب 1042', 'مرحبًا'] },
  news: { ready: 'جاهز', busy: 'يعمل…', needsYou: 'بانتظارك', failed: 'فشل', done: 'تم' },
  tools: { searchNotes: 'البحث في ملاحظاتك', refund: 'استرداد' },
  question: 'هل تريد إعادة 120.00 دولارًا للطلب 1042؟',
  approve: 'موافقة',
  deny: 'رفض',
  denied: 'مرفوض',
  message: 'رسالة',
  placeholder: 'اسأل فنك',
  send: 'إرسال',
  stop: 'إيقاف',
  dark: 'داكن',
  otherLanguage: 'English',
  showPet: 'أظهر فنك',
  replies: {
    hello:
      'أنا نموذج تجريبي، فلا أحتاج إلى مفتاح. اطلب مني البحث في ملاحظاتك أو إعادة مبلغ. ' +
      'يمكنك إيقافي وأنا أتكلم، أو فتح المحادثة الأخرى: ستخبرك الشارة حين أحتاج إليك.',
    found: 'وجدت ملاحظتين عن الإطلاق. الأحدث منهما تؤجله إلى يوم الجمعة.',
    refunded: 'تم. المبلغ في طريقه إلى العميل.',
    denied: 'حسنًا، لم أُعد أي مبلغ.',
    failed: 'النموذج مشغول جدًا، كما هو مخطط له.',
  },
  // The manual's page on accessibility lists the rest.
  labels: {
    name: 'فنك',
    waiting: 'بانتظار ردك.',
    alerting: 'حدث خطأ.',
    busy: 'يعمل',
    needsYou: 'بانتظارك',
    failed: 'فشل',
    done: 'تم',
    hide: 'إخفاء',
    bigger: 'تكبير',
    smaller: 'تصغير',
    reset: 'إعادة الضبط',
    calm: 'هدوء',
  },
};

export const WORDS = { en, ar };
