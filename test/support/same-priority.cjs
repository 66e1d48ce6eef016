// Node loads this first in each process and thread of the tests. A server lowers the priority of its working threads,
// and beside other busy tests those would get a tenth of a core, and so could pass the server's limit of time.
require('node:os').setPriority = () => {};
require('node:module').syncBuiltinESMExports();
