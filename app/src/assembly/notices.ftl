PDF Printer is distributed with the following libraries, in lib/. Each stays under its
own licence. Licence texts and NOTICE files that a library ships are inside its jar, and its source
code, where published, is on Maven Central under the coordinates given. See also README.txt.
<#list dependencyMap as entry>
<#assign library = entry.getKey()>

${library.groupId}:${library.artifactId}:${library.version}
<#if library.url??>
  ${library.url}
</#if>
<#list library.licenses as licence>
  Licence: ${(licence.name!"see")?trim}<#if licence.url??> <${licence.url?trim}></#if>
<#else>
  Licence: ${entry.getValue()?join(", ")}
</#list>
</#list>
